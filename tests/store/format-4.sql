-- A data file that began in format 1, as the code of format 4 left it.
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
INSERT INTO "answers" VALUES(8,'2026-12-30T00:37:35.131+00:00','bring-in',1,'{"skill":"bring-in","level":1,"seed":160215742132725,"house":"cardroom","street":3,"players":[["????Tc",false,false],["????6d",false,false],["????9d",false,false],["????4c",false,false],["????5c",false,false],["????4h",false,false]],"community":"","traps":[],"answer":[0],"seat":null,"story":null,"facts":{},"form":"seat"}','[0]',1,1.0,NULL,0);
INSERT INTO "answers" VALUES(9,'2026-12-30T00:37:35.135+00:00','bring-in',1,'{"skill":"bring-in","level":1,"seed":242944636266867,"house":"cardroom","street":3,"players":[["????8c",false,false],["????3h",false,false],["????3s",false,false],["????Ks",false,false],["????Jd",false,false],["????7h",false,false]],"community":"","traps":[],"answer":[3],"seat":null,"story":null,"facts":{},"form":"seat"}','[0]',0,1.0,NULL,0);
CREATE TABLE cards (
            skill TEXT NOT NULL,
            trap TEXT NOT NULL,
            stability REAL NOT NULL,
            difficulty REAL NOT NULL,
            graded_on TEXT NOT NULL,
            due_on TEXT NOT NULL,
            recent TEXT NOT NULL,
            PRIMARY KEY (skill, trap)
        );
INSERT INTO "cards" VALUES('bring-in','',2.3065,2.11810397045901588342e+00,'2026-12-29','2026-12-31','10');
CREATE TABLE day_misses (
            day TEXT NOT NULL,
            skill TEXT NOT NULL,
            misconception TEXT NOT NULL,
            misses INTEGER NOT NULL,
            PRIMARY KEY (skill, misconception, day)
        ) WITHOUT ROWID;
INSERT INTO "day_misses" VALUES('2026-11-01','bring-in','missed-higher-card',1);
INSERT INTO "day_misses" VALUES('2026-11-02','first-actor','highest-acts',1);
CREATE TABLE day_totals (
            day TEXT NOT NULL,
            skill TEXT NOT NULL,
            asked INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            seconds REAL NOT NULL,
            PRIMARY KEY (day, skill)
        ) WITHOUT ROWID;
INSERT INTO "day_totals" VALUES('2026-11-01','bring-in',2,1,6.0);
INSERT INTO "day_totals" VALUES('2026-11-01','first-actor',1,1,6.0);
INSERT INTO "day_totals" VALUES('2026-11-02','first-actor',1,0,120.0);
INSERT INTO "day_totals" VALUES('2026-11-02','winning-low',1,1,5.5);
INSERT INTO "day_totals" VALUES('2026-12-30','bring-in',2,1,2.0);
CREATE TABLE exams (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL,
            result TEXT NOT NULL
        );
INSERT INTO "exams" VALUES(1,'2026-12-30T00:37:35.138+00:00',1,30,30.0,'[{"question":{"skill":"bring-in","level":1,"seed":108438666086349,"house":"cardroom","street":3,"players":[["????Tc",false,false],["????Jh",false,false],["????4s",false,false]],"community":"","traps":[],"answer":[1],"seat":null,"story":null,"facts":{}},"picked":[0],"right":false,"seconds":1.0,"misconception":null,"second_try":false,"form":"seat"},{"question":{"skill":"bring-in","level":1,"seed":160215742132725,"house":"cardroom","street":3,"players":[["????Tc",false,false],["????6d",false,false],["????9d",false,false],["????4c",false,false],["????5c",false,false],["????4h",false,false]],"community":"","traps":[],"answer":[0],"seat":null,"story":null,"facts":{}},"picked":[0],"right":true,"seconds":1.0,"misconception":null,"second_try":false,"form":"seat"}]');
CREATE TABLE hand_facts (
            hand_id INTEGER PRIMARY KEY,
            key INTEGER NOT NULL,
            played TEXT NOT NULL,
            source TEXT NOT NULL,
            stakes TEXT NOT NULL,
            big_bets REAL,
            counted INTEGER NOT NULL,
            reached INTEGER NOT NULL,
            folded INTEGER NOT NULL,
            entered INTEGER,
            stole INTEGER,
            defended INTEGER,
            mistakes INTEGER,
            loss REAL NOT NULL,
            endgame_loss REAL
        );
INSERT INTO "hand_facts" VALUES(1,-2637266809624735509,'2026-11-02 00:12:00','practice','10/20/',-0.25,1,8,0,NULL,NULL,NULL,3,4.88042868673801422119e-01,NULL);
INSERT INTO "hand_facts" VALUES(2,8378419604957396960,'','phh','10/20/',-1.1,1,4,1,1,NULL,1,1,9.83464598655700683593e-01,NULL);
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            phh TEXT NOT NULL,
            user_seat INTEGER NOT NULL,
            set_deal TEXT,
            net INTEGER NOT NULL,
            big_bet INTEGER NOT NULL
        , source TEXT NOT NULL DEFAULT 'practice', original TEXT);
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
',0,NULL,50,20,'practice',NULL);
INSERT INTO "hands" VALUES(2,'2026-12-30T00:37:35.151+00:00','variant = "FR"
antes = [2, 2, 2]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [400, 400, 400]
actions = ["d dh p1 QsJdKc", "d dh p2 ????Ah", "d dh p3 ????2d", "p1 pb", "p2 cbr 10", "p3 cbr 20",
  "p1 cc", "p2 cc", "d dh p1 Kh", "d dh p2 3c", "d dh p3 5c", "p2 cbr 10", "p3 f", "p1 f"]',0,NULL,-22,20,'phh','');
CREATE TABLE lessons (key TEXT PRIMARY KEY, at TEXT NOT NULL);
INSERT INTO "lessons" VALUES('basics','2026-12-30T00:37:35.141+00:00');
CREATE TABLE marks (
            hand_id INTEGER PRIMARY KEY,
            star INTEGER NOT NULL,
            note TEXT NOT NULL
        );
INSERT INTO "marks" VALUES(2,1,'Mine');
CREATE TABLE misses (
            answer_id INTEGER PRIMARY KEY,
            skill TEXT NOT NULL,
            seed INTEGER
        );
INSERT INTO "misses" VALUES(2,'bring-in',242944636266867);
INSERT INTO "misses" VALUES(5,'first-actor',9000);
INSERT INTO "misses" VALUES(6,'first-actor',30);
CREATE TABLE mistakes (
            hand_id INTEGER NOT NULL,
            step INTEGER NOT NULL,
            kind TEXT NOT NULL,
            cost REAL NOT NULL,
            due_on TEXT,
            rights INTEGER NOT NULL,
            PRIMARY KEY (hand_id, step)
        );
INSERT INTO "mistakes" VALUES(1,10,'passive-4',5.24327009916305541992e-02,NULL,0);
INSERT INTO "mistakes" VALUES(1,22,'passive-6',2.24440962076187133789e-01,NULL,0);
INSERT INTO "mistakes" VALUES(1,28,'passive-7',2.1116920560598373413e-01,NULL,0);
INSERT INTO "mistakes" VALUES(2,6,'defending',9.83464598655700683593e-01,'2026-12-29',0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('four_colour','true');
INSERT INTO "settings" VALUES('pace','"slow"');
INSERT INTO "settings" VALUES('run_length','20');
INSERT INTO "settings" VALUES('goal','"deal"');
INSERT INTO "settings" VALUES('language','"cs"');
INSERT INTO "settings" VALUES('table','"{\"opponents\": [\"maniac\"], \"stakes\": {\"ante\": 2, \"bring_in\": 3, \"small_bet\": 10, \"big_bet\": 20, \"decimals\": 0}, \"stack\": 500, \"house\": \"cardroom\", \"deal\": \"any\"}"');
INSERT INTO "settings" VALUES('cards_graded_by','{"2036-01-01": "2026-11-02"}');
CREATE TABLE sprints (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            skill TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL
        );
INSERT INTO "sprints" VALUES(1,'2026-12-30T00:37:35.140+00:00','bring-in',3,4);
CREATE TABLE standings (
            skill TEXT PRIMARY KEY,
            level INTEGER NOT NULL,
            points INTEGER NOT NULL,
            recent TEXT NOT NULL,
            seconds REAL NOT NULL
        );
INSERT INTO "standings" VALUES('bring-in',1,0,'10',6.0625);
CREATE TABLE study_days (
            day TEXT PRIMARY KEY,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL
        );
INSERT INTO "study_days" VALUES('2026-12-29',2,10.0);
CREATE TABLE unread_hands (hand_id INTEGER PRIMARY KEY);
CREATE INDEX answers_by_skill ON answers (skill, level, second_try);
CREATE INDEX misses_by_question ON misses (skill, seed);
CREATE TRIGGER add_to_totals AFTER INSERT ON answers WHEN NOT new.second_try BEGIN
            INSERT INTO day_totals
            VALUES (substr(new.at, 1, 10), new.skill, 1, new.is_right, min(new.seconds, 120))
            ON CONFLICT (day, skill) DO UPDATE SET
                asked = asked + 1,
                correct = correct + excluded.correct,
                seconds = seconds + excluded.seconds;
            INSERT INTO day_misses
            SELECT substr(new.at, 1, 10), new.skill, new.misconception, 1
            WHERE new.misconception IS NOT NULL
            ON CONFLICT (skill, misconception, day) DO UPDATE SET misses = misses + 1;
        END;
CREATE INDEX hands_by_key ON hand_facts (key);
CREATE INDEX hands_by_time ON hand_facts (played);
CREATE INDEX hands_by_stakes ON hand_facts (stakes);
CREATE INDEX ungraded_hands ON hand_facts (played) WHERE mistakes IS NULL;
CREATE INDEX mistakes_by_kind ON mistakes (kind);
CREATE INDEX mistakes_by_day ON mistakes (due_on) WHERE due_on IS NOT NULL;
CREATE TRIGGER hand_added AFTER INSERT ON hands BEGIN
            INSERT OR IGNORE INTO unread_hands VALUES (new.id);
        END;
CREATE TRIGGER hand_removed AFTER DELETE ON hands BEGIN
            DELETE FROM unread_hands WHERE hand_id = old.id;
            DELETE FROM hand_facts WHERE hand_id = old.id;
            DELETE FROM marks WHERE hand_id = old.id;
            DELETE FROM mistakes WHERE hand_id = old.id;
        END;
CREATE TRIGGER hand_read AFTER INSERT ON hand_facts WHEN new.key != 0 BEGIN
            DELETE FROM unread_hands WHERE hand_id = new.hand_id;
        END;
CREATE TRIGGER hand_read_again AFTER UPDATE OF key ON hand_facts BEGIN
            DELETE FROM unread_hands WHERE hand_id = new.hand_id;
        END;
COMMIT;
PRAGMA user_version = 4;
