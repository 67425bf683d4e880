-- A data file as the release with format 2 wrote it.
PRAGMA user_version = 2;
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
INSERT INTO "answers" VALUES(1,'2026-12-26T10:43:03.876+00:00','bring-in',1,'{"skill":"bring-in","level":1,"seed":170134223726739,"house":"cardroom","street":3,"players":[["????5d",false,false],["????8c",false,false],["????5s",false,false],["????3c",false,false],["????4d",false,false],["????3h",false,false]],"community":"","traps":[],"answer":[1],"seat":null,"story":null,"facts":{},"form":"seat"}','[1]',1,3.5,NULL,0);
INSERT INTO "answers" VALUES(2,'2026-12-26T10:43:03.883+00:00','to-call',1,'{"skill":"to-call","level":1,"seed":220287370537995,"house":"cardroom","street":3,"players":[["Td3sKh",false,false],["????2c",false,false],["????7d",false,false],["????8h",false,false],["????Ks",false,false]],"community":"","traps":[],"answer":[5],"seat":0,"story":{"stakes":[3,5,20,40,0],"stacks":[880,1360,1240,1120,1000],"actions":["d dh p1 Td3sKh","d dh p2 7cTs2c","d dh p3 3hKc7d","d dh p4 4cQc8h","d dh p5 4s9sKs","p5 pb"]},"facts":{},"form":"amount"}','[0]',0,3.5,'miscount',0);
INSERT INTO "answers" VALUES(3,'2026-12-26T10:43:04.801+00:00','third-street',1,'{"skill":"third-street","level":1,"seed":107037204951057,"house":"cardroom","street":3,"players":[["7h6s3c",false,false],["????5s",false,false],["????Qs",false,false],["????Ks",false,false],["????7d",true,false]],"community":"","traps":[],"answer":[2],"seat":0,"story":{"stakes":[2,3,10,20,0],"stacks":[940,640,900,860,680],"actions":["d dh p1 7h6s3c","d dh p2 ????5s","d dh p3 ????Qs","d dh p4 ????Ks","d dh p5 ????7d","p4 pb","p5 f"]},"facts":{"rival":1,"read":"any","equity":0.6741,"price":[10,70,173],"close":[]},"form":"choice"}','[2]',1,3.5,NULL,0);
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
INSERT INTO "cards" VALUES('bring-in','',2.3065,2.11810397045901588342e+00,'2026-12-26','2026-12-28','1');
INSERT INTO "cards" VALUES('to-call','',0.212,6.4133,'2026-12-26','2026-12-27','0');
INSERT INTO "cards" VALUES('third-street','',2.3065,2.11810397045901588342e+00,'2026-12-26','2026-12-28','1');
CREATE TABLE day_misses (
            day TEXT NOT NULL,
            skill TEXT NOT NULL,
            misconception TEXT NOT NULL,
            misses INTEGER NOT NULL,
            PRIMARY KEY (skill, misconception, day)
        ) WITHOUT ROWID;
INSERT INTO "day_misses" VALUES('2026-12-26','to-call','miscount',1);
CREATE TABLE day_totals (
            day TEXT NOT NULL,
            skill TEXT NOT NULL,
            asked INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            seconds REAL NOT NULL,
            PRIMARY KEY (day, skill)
        ) WITHOUT ROWID;
INSERT INTO "day_totals" VALUES('2026-12-26','bring-in',1,1,3.5);
INSERT INTO "day_totals" VALUES('2026-12-26','third-street',1,1,3.5);
INSERT INTO "day_totals" VALUES('2026-12-26','to-call',1,0,3.5);
CREATE TABLE exams (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL,
            result TEXT NOT NULL
        );
INSERT INTO "exams" VALUES(1,'2026-12-26T10:43:04.804+00:00',1,20,60.0,'[{"question":{"skill":"bring-in","level":1,"seed":170134223726739,"house":"cardroom","street":3,"players":[["????5d",false,false],["????8c",false,false],["????5s",false,false],["????3c",false,false],["????4d",false,false],["????3h",false,false]],"community":"","traps":[],"answer":[1],"seat":null,"story":null,"facts":{}},"picked":[1],"right":true,"seconds":3.5,"misconception":null,"second_try":false,"form":"seat"}]');
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            phh TEXT NOT NULL,
            user_seat INTEGER NOT NULL,
            set_deal TEXT,
            net INTEGER NOT NULL,
            big_bet INTEGER NOT NULL
        );
INSERT INTO "hands" VALUES(1,'2026-12-26T10:43:03.788+00:00','variant = "FR"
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
  500,
  500,
  500,
]
actions = [
  "d dh p1 Td6sJc",
  "d dh p2 9hThKs",
  "d dh p3 3c8h2c",
  "p2 pb",
  "p3 cc",
  "p1 cc",
  "d dh p1 Qs",
  "d dh p2 Ac",
  "d dh p3 Qh",
  "p3 cc",
  "p1 cc",
  "p2 cc",
  "d dh p1 5c",
  "d dh p2 9s",
  "d dh p3 4h",
  "p3 cc",
  "p1 cc",
  "p2 cc",
  "d dh p1 4c",
  "d dh p2 Qd",
  "d dh p3 Kh",
  "p1 cc",
  "p2 cc",
  "p3 cc",
  "d dh p1 Jh",
  "d dh p2 7d",
  "d dh p3 3d",
  "p1 cc",
  "p2 cc",
  "p3 cc",
  "p1 sm Td6sJcQs5c4cJh",
  "p2 sm 9hThKsAc9sQd7d",
  "p3 sm 3c8h2cQh4hKh3d",
]
players = [
  "You",
  "Regular 2",
  "Beginner 3",
]
finishing_stacks = [
  510,
  495,
  495,
]
_rules = "cardroom"
',0,NULL,10,20);
INSERT INTO "hands" VALUES(2,'2026-12-26T10:43:03.823+00:00','variant = "FR"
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
  510,
  495,
  495,
]
actions = [
  "d dh p1 7s5s7c",
  "d dh p2 Kd7hTc",
  "d dh p3 Jc9c6h",
  "p2 pb",
  "p3 f",
  "p1 cc",
  "d dh p1 9h",
  "d dh p2 Td",
  "p1 cc",
  "p2 cc",
  "d dh p1 Jd",
  "d dh p2 4h",
  "p1 cc",
  "p2 cc",
  "d dh p1 Ad",
  "d dh p2 5d",
  "p1 cc",
  "p2 cc",
  "d dh p1 6c",
  "d dh p2 2h",
  "p1 cc",
  "p2 cc",
  "p1 sm 7s5s7c9hJdAd6c",
  "p2 sm Kd7hTcTd4h5d2h",
]
players = [
  "You",
  "Regular 2",
  "Beginner 3",
]
finishing_stacks = [
  517,
  490,
  493,
]
_rules = "cardroom"
',0,NULL,7,20);
INSERT INTO "hands" VALUES(3,'2026-12-26T10:43:03.871+00:00','variant = "FR"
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
  500,
  500,
  500,
]
actions = [
  "d dh p1 TcKs2c",
  "d dh p2 3d8cTh",
  "d dh p3 5d2sQs",
  "p3 pb",
  "p1 cc",
  "p2 cc",
  "d dh p1 Jh",
  "d dh p2 6h",
  "d dh p3 7s",
  "p2 cbr 10",
  "p3 cc",
  "p1 cc",
  "d dh p1 Jd",
  "d dh p2 Ah",
  "d dh p3 Kd",
  "p2 cbr 20",
  "p3 cc",
  "p1 cc",
  "d dh p1 4s",
  "d dh p2 6c",
  "d dh p3 As",
  "p3 cc",
  "p1 cc",
  "p2 cbr 20",
  "p3 cc",
  "p1 cc",
  "d dh p1 3h",
  "d dh p2 2d",
  "d dh p3 5c",
  "p3 cc",
  "p1 cc",
  "p2 cbr 20",
  "p3 f",
  "p1 cc",
  "p2 sm 3d8cTh6hAh6c2d",
  "p1 sm TcKs2cJhJd4s3h",
]
players = [
  "You",
  "Regular 2",
  "Beginner 3",
]
finishing_stacks = [
  425,
  630,
  445,
]
_rules = "cardroom"
',0,'steal',-75,20);
CREATE TABLE lessons (key TEXT PRIMARY KEY, at TEXT NOT NULL);
INSERT INTO "lessons" VALUES('basics','2026-12-26T10:43:04.808+00:00');
CREATE TABLE misses (
            answer_id INTEGER PRIMARY KEY,
            skill TEXT NOT NULL,
            seed INTEGER
        );
INSERT INTO "misses" VALUES(2,'to-call',220287370537995);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('goal','"play"');
INSERT INTO "settings" VALUES('text_size','115');
INSERT INTO "settings" VALUES('language','"cs"');
CREATE TABLE sprints (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            skill TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL
        );
INSERT INTO "sprints" VALUES(1,'2026-12-26T10:43:04.806+00:00','bring-in',4,5);
CREATE TABLE standings (
            skill TEXT PRIMARY KEY,
            level INTEGER NOT NULL,
            points INTEGER NOT NULL,
            recent TEXT NOT NULL,
            seconds REAL NOT NULL
        );
INSERT INTO "standings" VALUES('bring-in',1,1,'1',8.375);
INSERT INTO "standings" VALUES('to-call',1,0,'0',8.375);
INSERT INTO "standings" VALUES('third-street',1,1,'1',8.375);
CREATE TABLE study_days (
            day TEXT PRIMARY KEY,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL
        );
INSERT INTO "study_days" VALUES('2026-12-26',3,22.5);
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
COMMIT;
