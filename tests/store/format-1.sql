-- A data file as the release with format 1 wrote it.
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE answers (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            skill TEXT NOT NULL,
            level INTEGER NOT NULL,
            question TEXT NOT NULL,
            picked TEXT NOT NULL,
            is_right INTEGER NOT NULL,
            seconds REAL NOT NULL,
            misconception TEXT,
            second_try INTEGER NOT NULL
        );
INSERT INTO "answers" VALUES(1,'2026-11-01T09:00:00.000+01:00','bring-in',2,'{"skill":"bring-in","level":2,"seed":20,"house":"cardroom","street":3,"players":[["????Js",false,false],["????2s",false,false],["????2c",false,false],["????Jd",false,false],["????Jc",false,false]],"community":"","traps":["lowest","suit"],"answer":[0]}','[0]',1,2.0,NULL,0);
INSERT INTO "answers" VALUES(2,'2026-11-01T09:01:00.000+01:00','bring-in',2,'{"skill":"bring-in","level":2,"seed":40,"house":"cardroom","street":3,"players":[["????4s",false,false],["????5d",false,false],["????Ac",false,false],["????2d",false,false],["????6h",false,false],["????3h",false,false],["????4h",false,false]],"community":"","traps":["ace","lowest"],"answer":[4]}','[0]',0,4.0,'missed-higher-card',0);
INSERT INTO "answers" VALUES(3,'2026-11-01T09:02:00.000+01:00','bring-in',2,'{"skill":"bring-in","level":2,"seed":10,"house":"cardroom","street":3,"players":[["????3h",false,false],["????Js",false,false],["????5d",false,false],["????Kd",false,false],["????Ah",false,false],["????8s",false,false]],"community":"","traps":["ace"],"answer":[3]}','[3]',1,1.0,NULL,1);
INSERT INTO "answers" VALUES(4,'2026-11-01T23:50:00.000+01:00','first-actor',2,'{"skill":"first-actor","level":2,"seed":60,"house":"cardroom","street":7,"players":[["????7s8hKdTs??",false,false],["????Ac6cQc2c??",false,false],["????Kc4dAh6h??",false,false],["????4h6sAdKh",true,false],["????2h8c7d4c??",false,false]],"community":"","traps":["ace"],"answer":[4]}','[4]',1,6.0,NULL,0);
INSERT INTO "answers" VALUES(5,'2026-11-02T00:10:00.000+01:00','first-actor',2,'{"skill":"first-actor","level":2,"seed":9000,"house":"cardroom","street":4,"players":[["????9dKh",false,false],["????QdAs",false,false],["????7c8d",false,false],["????5sAh",false,false],["????4d3c",false,false]],"community":"","traps":["ace"],"answer":[4]}','[0]',0,900.0,'highest-acts',0);
INSERT INTO "answers" VALUES(6,'2026-11-02T00:11:00.000+01:00','first-actor',2,'{"skill":"first-actor","level":2,"seed":30,"house":"cardroom","street":6,"players":[["????4s3h6c9c",false,false],["????8h5h4d",true,false],["????JsQc3cAc",false,false],["????JcKd8c7s",false,false],["????6s9d2d4h",false,false]],"community":"","traps":["ace","folded"],"answer":[4]}','[0]',0,3.0,'misread-board',1);
INSERT INTO "answers" VALUES(7,'2026-11-02T00:12:00.000+01:00','winning-low',2,'{"skill":"winning-low","level":2,"seed":55,"house":"cardroom","street":7,"players":[["8d8s2s8cTd7dAd",false,false],["5h2c3hJhKsJcAh",false,false]],"community":"","traps":[],"answer":[0]}','[0]',1,5.5,NULL,0);
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            phh TEXT NOT NULL,
            user_seat INTEGER NOT NULL,
            set_deal TEXT,
            net INTEGER NOT NULL,
            big_bet INTEGER NOT NULL
        );
INSERT INTO "hands" VALUES(1,'2026-11-02T00:12:00.000+01:00','variant = "FR"
ante_trimming_status = true
antes = [
  2,
  2,
  2,
]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [
  100,
  100,
  100,
]
actions = [
  "d dh p1 3c2c8s",
  "d dh p2 Tc5c8c",
  "d dh p3 Kc2s8h",
  "p1 pb",
  "p2 cc",
  "p3 cc",
  "d dh p1 Jd",
  "d dh p2 7c",
  "d dh p3 4d",
  "p3 cc",
  "p1 cc",
  "p2 cc",
  "d dh p1 2h",
  "d dh p2 Qd",
  "d dh p3 Ad",
  "p3 cc",
  "p1 cc",
  "p2 cc",
  "d dh p1 Jh",
  "d dh p2 7s",
  "d dh p3 Ac",
  "p3 cc",
  "p1 cc",
  "p2 cc",
  "d dh p1 Qc",
  "d dh p2 5d",
  "d dh p3 4h",
  "p3 cc",
  "p1 cc",
  "p2 cc",
  "p1 sm 3c2c8sJd2hJhQc",
  "p2 sm Tc5c8c7cQd7s5d",
  "p3 sm Kc2s8h4dAdAc4h",
]
finishing_stacks = [
  95,
  110,
  95,
]
_rules = "cardroom"
',0,NULL,50,20);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('four_colour','true');
INSERT INTO "settings" VALUES('pace','"slow"');
INSERT INTO "settings" VALUES('run_length','20');
CREATE INDEX answers_by_skill ON answers (skill, level, second_try);
COMMIT;
