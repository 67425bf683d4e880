-- A data file as the release with format 3 wrote it.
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
CREATE TABLE day_misses (
            day TEXT NOT NULL,
            skill TEXT NOT NULL,
            misconception TEXT NOT NULL,
            misses INTEGER NOT NULL,
            PRIMARY KEY (skill, misconception, day)
        ) WITHOUT ROWID;
CREATE TABLE day_totals (
            day TEXT NOT NULL,
            skill TEXT NOT NULL,
            asked INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            seconds REAL NOT NULL,
            PRIMARY KEY (day, skill)
        ) WITHOUT ROWID;
CREATE TABLE exams (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL,
            result TEXT NOT NULL
        );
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
INSERT INTO "hand_facts" VALUES(1,1162722272485477046,'2026-12-29 22:42:34','phh','2/4/',NULL,0,4,0,NULL,NULL,NULL,0,0.0,NULL);
INSERT INTO "hand_facts" VALUES(2,-8595525602381148067,'2026-12-29 22:42:34','phh','3/6/',NULL,0,5,0,NULL,NULL,NULL,0,0.0,NULL);
INSERT INTO "hand_facts" VALUES(3,9072052735660530836,'2026-12-29 22:42:34','pokerstars','1/2/$',-0.6,1,4,1,1,NULL,1,3,1.0952091217041015625e+00,NULL);
INSERT INTO "hand_facts" VALUES(4,8816183169663855252,'2026-12-29 22:42:34','pokerstars','0.25/0.5/$',1.1,1,5,0,1,1,NULL,0,0.0,NULL);
INSERT INTO "hand_facts" VALUES(5,-3498792231775046002,'2009-10-13 12:44:58','pokerstars','0.25/0.5/$',-1.1,1,5,1,1,NULL,NULL,1,8.91853272914886474609e-02,NULL);
INSERT INTO "hand_facts" VALUES(6,-1690317236241641297,'2026-12-29 22:42:34','phh','3/6/',NULL,0,5,0,NULL,NULL,NULL,0,0.0,NULL);
INSERT INTO "hand_facts" VALUES(7,-5026532617090249872,'2017-03-14 20:05:33','pokerstars','1/2/$',0.64,1,4,0,1,1,NULL,0,0.0,NULL);
INSERT INTO "hand_facts" VALUES(8,-5771684485702268465,'2026-12-29 22:42:34','phh','10/20/',-1.1,1,4,1,1,NULL,1,1,9.83464598655700683593e-01,NULL);
INSERT INTO "hand_facts" VALUES(9,-8787653646570552023,'2026-12-29 22:42:34','practice','1/2/',6.55,1,8,0,1,NULL,NULL,3,6.89775049686431884765e-01,0.15);
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            phh TEXT NOT NULL,
            user_seat INTEGER NOT NULL,
            set_deal TEXT,
            net INTEGER NOT NULL,
            big_bet INTEGER NOT NULL
        , source TEXT NOT NULL DEFAULT 'practice', original TEXT);
INSERT INTO "hands" VALUES(1,'2026-12-29T22:42:34.145+00:00','variant = "FR"
ante_trimming_status = true
antes = [0.25, 0.25, 0.25]
bring_in = 0.50
small_bet = 2
big_bet = 4
starting_stacks = [60, 45, 72]
actions = [
  "d dh p1 AcAd2s", "d dh p2 9h4cJs", "d dh p3 AhJd6c",
  "p2 pb", "p3 cbr 2", "p1 f", "p2 cc",
  "d dh p2 8c", "d dh p3 Qh",
  "p2 cc", "p3 cbr 2", "p2 f",
]
players = ["Hanne", "Ilya", "Joss"]
currency = "EUR"',-1,NULL,0,400,'phh','');
INSERT INTO "hands" VALUES(2,'2026-12-29T22:42:34.146+00:00','variant = "FR"
ante_trimming_status = true
antes = [0.50, 0.50, 0.50]
bring_in = 1
small_bet = 3
big_bet = 6
starting_stacks = [100, 80, 120]
actions = [
  "d dh p1 7s8s6c", "d dh p2 KhKc8h", "d dh p3 4cKsQd",
  "p3 pb", "p1 cbr 3", "p2 cc", "p3 f",
  "d dh p1 Qs", "d dh p2 6d",
  "p2 cc", "p1 cbr 3", "p2 cc",
  "d dh p1 2s", "d dh p2 As",
  "p2 cc", "p1 cbr 6", "p2 f",
]
players = ["Alba", "Bruno", "Cleo"]
winnings = [13.80, 0, 0]',-1,NULL,0,600,'phh','');
INSERT INTO "hands" VALUES(3,'2026-12-29T22:42:34.150+00:00','variant = "FR"
ante_trimming_status = true
antes = [
  0.20,
  0.20,
  0.20,
]
bring_in = 0.30
small_bet = 1.00
big_bet = 2.00
starting_stacks = [
  35.70,
  52.00,
  19.45,
]
actions = [
  "d dh p1 As2h4c",
  "d dh p2 ????Ac",
  "d dh p3 ????2c",
  "p1 pb",
  "p2 cbr 1.00",
  "p3 f",
  "p1 cc",
  "d dh p1 2s",
  "d dh p2 9h",
  "p1 cc",
  "p2 cbr 1.00",
  "p1 f",
]
hand = 20000011007
players = [
  "Hero",
  "ropewalk",
  "Kasimir9",
]
finishing_stacks = [
  34.50,
  53.30,
  19.25,
]
venue = "PokerStars"
currency_symbol = "$"
seats = [
  3,
  4,
  8,
]
_rules = "online"
_hero = 1
',0,NULL,-120,200,'pokerstars','PokerStars Game #20000011007:  Razz Limit ($1/$2 USD) - 2011/02/30 14:20:11 ET
Table ''Ibis'' 8-max
Seat 3: Hero ($35.70 in chips) 
Seat 4: ropewalk ($52 in chips) 
Seat 8: Kasimir9 ($19.45 in chips) 
Hero: posts the ante $0.20
ropewalk: posts the ante $0.20
Kasimir9: posts the ante $0.20
*** 3rd STREET ***
Dealt to Hero [As 2h 4c]
Dealt to ropewalk [Ac]
Dealt to Kasimir9 [2c]
Hero: brings in for $0.30
ropewalk: raises $0.70 to $1
Kasimir9: folds 
Hero: calls $0.70
*** 4th STREET ***
Dealt to Hero [As 2h 4c] [2s]
Dealt to ropewalk [Ac] [9h]
Hero: checks 
ropewalk: bets $1
Hero: folds 
Uncalled bet ($1) returned to ropewalk
ropewalk collected $2.50 from pot
ropewalk: doesn''t show hand 
*** SUMMARY ***
Total pot $2.60 | Rake $0.10 
Seat 3: Hero folded on the 4th Street
Seat 4: ropewalk collected ($2.50)
Seat 8: Kasimir9 folded on the 3rd Street (didn''t bet)');
INSERT INTO "hands" VALUES(4,'2026-12-29T22:42:34.153+00:00','variant = "FR"
ante_trimming_status = true
antes = [
  0.05,
  0.05,
  0.05,
]
bring_in = 0.10
small_bet = 0.25
big_bet = 0.50
starting_stacks = [
  8.90,
  14.35,
  10.00,
]
actions = [
  "d dh p1 ????Kd",
  "d dh p2 ????8d",
  "d dh p3 3cJs7s",
  "p1 pb",
  "p2 f",
  "p3 cbr 0.25",
  "p1 cc",
  "d dh p1 2s",
  "d dh p3 6c",
  "p3 cbr 0.25",
  "p1 cc",
  "d dh p1 5c",
  "d dh p3 8s",
  "p3 cbr 0.50",
  "p1 f",
]
hand = 20000011005
players = [
  "cinderpath",
  "Jolyon",
  "Hero",
]
finishing_stacks = [
  8.35,
  14.30,
  10.55,
]
venue = "PokerStars"
currency_symbol = "$"
seats = [
  1,
  4,
  5,
]
_rules = "online"
_hero = 3
',2,NULL,55,50,'pokerstars','PokerStars Game #20000011005:  Razz Limit ($0.25/$0.50 USD) - 2011/3/5 9:04:07 ET
Table ''Harrow'' 8-max
Seat 1: cinderpath ($8.90 in chips) 
Seat 4: Jolyon ($14.35 in chips) 
Seat 5: Hero ($10 in chips) 
cinderpath: posts the ante $0.05
Jolyon: posts the ante $0.05
Hero: posts the ante $0.05
*** 3rd STREET ***
Dealt to cinderpath [Kd]
Dealt to Jolyon [8d]
Dealt to Hero [3c Js 7s]
cinderpath: brings in for $0.10
Jolyon: folds 
Hero: raises $0.15 to $0.25
cinderpath: calls $0.15
*** 4th STREET ***
Dealt to cinderpath [Kd] [2s]
Dealt to Hero [3c Js 7s] [6c]
Hero: bets $0.25
cinderpath: calls $0.25
*** 5th STREET ***
Dealt to cinderpath [Kd 2s] [5c]
Dealt to Hero [3c Js 7s 6c] [8s]
Hero: bets $0.50
cinderpath: folds 
Uncalled bet ($0.50) returned to Hero
Hero collected $1.10 from pot
Hero: doesn''t show hand 
*** SUMMARY ***
Total pot $1.15 | Rake $0.05 
Seat 1: cinderpath folded on the 5th Street
Seat 4: Jolyon folded on the 3rd Street (didn''t bet)
Seat 5: Hero collected ($1.10)');
INSERT INTO "hands" VALUES(5,'2026-12-29T22:42:34.158+00:00','variant = "FR"
ante_trimming_status = true
antes = [
  0.05,
  0.05,
  0.05,
]
bring_in = 0.10
small_bet = 0.25
big_bet = 0.50
starting_stacks = [
  11.05,
  8.60,
  10.00,
]
actions = [
  "d dh p1 ????Qs",
  "d dh p2 ????Jd",
  "d dh p3 Ah9cQc",
  "p1 pb",
  "p2 cbr 0.25",
  "p3 cc",
  "p1 f",
  "d dh p2 7d",
  "d dh p3 Th",
  "p2 cbr 0.25",
  "p3 cc",
  "d dh p2 2c",
  "d dh p3 Ks",
  "p2 cbr 0.50",
  "p3 f",
]
hand = 20000012003
players = [
  "Ñåâåðíûé âåòåð",
  "Íàòàøà77",
  "Hero",
]
finishing_stacks = [
  10.90,
  9.25,
  9.45,
]
venue = "PokerStars"
year = 2009
month = 10
day = 13
time = 12:44:58
_time_zone = "ET"
currency_symbol = "$"
seats = [
  2,
  5,
  6,
]
_rules = "online"
_hero = 3
',2,NULL,-55,50,'pokerstars','PokerStars Game #20000012003:  Razz Limit ($0.25/$0.50 USD) - 2009/10/13 12:44:58 ET
Table ''Osier'' 8-max
Seat 2: Ñåâåðíûé âåòåð ($11.05 in chips) 
Seat 5: Íàòàøà77 ($8.60 in chips) 
Seat 6: Hero ($10 in chips) 
Ñåâåðíûé âåòåð: posts the ante $0.05
Íàòàøà77: posts the ante $0.05
Hero: posts the ante $0.05
*** 3rd STREET ***
Dealt to Ñåâåðíûé âåòåð [Qs]
Dealt to Íàòàøà77 [Jd]
Dealt to Hero [Ah 9c Qc]
Ñåâåðíûé âåòåð: brings in for $0.10
Íàòàøà77: raises $0.15 to $0.25
Hero: calls $0.25
Ñåâåðíûé âåòåð: folds 
*** 4th STREET ***
Dealt to Íàòàøà77 [Jd] [7d]
Dealt to Hero [Ah 9c Qc] [Th]
Íàòàøà77: bets $0.25
Hero: calls $0.25
*** 5th STREET ***
Dealt to Íàòàøà77 [Jd 7d] [2c]
Dealt to Hero [Ah 9c Qc Th] [Ks]
Íàòàøà77: bets $0.50
Hero: folds 
Uncalled bet ($0.50) returned to Íàòàøà77
Íàòàøà77 collected $1.20 from pot
Íàòàøà77: doesn''t show hand 
*** SUMMARY ***
Total pot $1.25 | Rake $0.05 
Seat 2: Ñåâåðíûé âåòåð folded on the 3rd Street
Seat 5: Íàòàøà77 collected ($1.20)
Seat 6: Hero folded on the 5th Street');
INSERT INTO "hands" VALUES(6,'2026-12-29T22:42:34.159+00:00','variant = "FR"
ante_trimming_status = true
antes = [0.50, 0.50, 0.50]
bring_in = 1
small_bet = 3
big_bet = 6
starting_stacks = [100, 80, 120]
actions = [
  "d dh p1 7s8s6c", "d dh p2 KhKc8h", "d dh p3 4cKsQd",
  "p3 pb", "p1 cbr 3", "p2 cc", "p3 f",
  "d dh p1 Qs", "d dh p2 6d",
  "p2 cc", "p1 cbr 3", "p2 cc",
  "d dh p1 2s", "d dh p2 As",
  "p2 cc", "p1 cbr 6", "p2 f",
]
players = ["Alda", "Bruno", "Cleo"]
winnings = [0, 13.80, 0]',-1,NULL,0,600,'phh','');
INSERT INTO "hands" VALUES(7,'2026-12-29T22:42:34.161+00:00','variant = "FR"
ante_trimming_status = true
antes = [
  0.20,
  0.20,
  0.20,
]
bring_in = 0.30
small_bet = 1.00
big_bet = 2.00
starting_stacks = [
  44.10,
  40.00,
  27.65,
]
actions = [
  "d dh p1 ????Kh",
  "d dh p2 Ad7c2s",
  "d dh p3 ????2d",
  "p1 pb",
  "p2 cbr 1.00",
  "p3 f",
  "p1 cc",
  "d dh p1 Ts",
  "d dh p2 8d",
  "p2 cbr 1.00",
  "p1 f",
]
hand = 200000011001
players = [
  "flintlock",
  "Hero",
  "Patchy WiFi",
]
finishing_stacks = [
  42.90,
  41.28,
  27.45,
]
venue = "PokerStars"
year = 2017
month = 3
day = 14
time = 20:05:33
_time_zone = "ET"
currency_symbol = "$"
seats = [
  1,
  2,
  5,
]
_rules = "online"
_hero = 2
',1,NULL,128,200,'pokerstars','PokerStars Hand #200000011001:  Razz Limit ($1/$2 USD) - 2017/03/14 20:05:33 ET
Table ''Ember'' 8-max
Seat 1: flintlock ($44.10 in chips) 
Seat 2: Hero ($40 in chips) 
Seat 5: Patchy WiFi ($27.65 in chips) 
flintlock: posts the ante $0.20
Hero: posts the ante $0.20
Patchy WiFi: posts the ante $0.20
*** 3rd STREET ***
Dealt to flintlock [Kh]
Dealt to Hero [Ad 7c 2s]
Dealt to Patchy WiFi [2d]
flintlock: brings in for $0.30
Hero: raises $0.70 to $1
Patchy WiFi: folds
flintlock: calls $0.70
*** 4th STREET ***
Dealt to flintlock [Kh] [Ts]
Dealt to Hero [Ad 7c 2s] [8d]
Hero: bets $1
flintlock: folds [Qh Jh]
Uncalled bet ($1) returned to Hero
Hero collected $2.48 from pot
Hero: doesn''t show hand 
*** SUMMARY ***
Total pot $2.60 | Rake $0.12 
Seat 1: flintlock folded on the 4th Street
Seat 2: Hero collected ($2.48)
Seat 5: Patchy WiFi folded on the 3rd Street (didn''t bet)');
INSERT INTO "hands" VALUES(8,'2026-12-29T22:42:34.167+00:00','variant = "FR"
antes = [2, 2, 2]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [400, 400, 400]
actions = ["d dh p1 QsJdKc", "d dh p2 ????Ah", "d dh p3 ????2d", "p1 pb", "p2 cbr 10", "p3 cbr 20",
  "p1 cc", "p2 cc", "d dh p1 Kh", "d dh p2 3c", "d dh p3 5c", "p2 cbr 10", "p3 f", "p1 f"]',0,NULL,-22,20,'phh','');
INSERT INTO "hands" VALUES(9,'2026-12-29T22:42:34.174+00:00','variant = "FR"
ante_trimming_status = true
antes = [
  0.05,
  0.05,
  0.05,
]
bring_in = 0.50
small_bet = 1.00
big_bet = 2.00
starting_stacks = [
  100.00,
  100.00,
  100.00,
]
actions = [
  "d dh p1 5d7h8d",
  "d dh p2 8c9h7d",
  "d dh p3 8hTs8s",
  "p3 pb",
  "p1 cbr 1.00",
  "p2 cc",
  "p3 cc",
  "d dh p1 Td",
  "d dh p2 As",
  "d dh p3 Ks",
  "p2 cbr 1.00",
  "p3 f",
  "p1 cc",
  "d dh p1 3c",
  "d dh p2 5h",
  "p2 cbr 2.00",
  "p1 cbr 4.00",
  "p2 cc",
  "d dh p1 9s",
  "d dh p2 Jh",
  "p1 cbr 2.00",
  "p2 cc",
  "d dh p1 2c",
  "d dh p2 6c",
  "p1 cbr 2.00",
  "p2 cbr 4.00",
  "p1 cc",
  "p2 sm 8c9h7dAs5hJh6c",
  "p1 sm 5d7h8dTd3c9s2c",
]
players = [
  "A",
  "B",
  "C",
]
finishing_stacks = [
  113.10,
  87.95,
  98.95,
]
',0,NULL,1310,200,'practice',NULL);
CREATE TABLE lessons (key TEXT PRIMARY KEY, at TEXT NOT NULL);
CREATE TABLE marks (
            hand_id INTEGER PRIMARY KEY,
            star INTEGER NOT NULL,
            note TEXT NOT NULL
        );
INSERT INTO "marks" VALUES(3,1,'Mine');
CREATE TABLE misses (
            answer_id INTEGER PRIMARY KEY,
            skill TEXT NOT NULL,
            seed INTEGER
        );
CREATE TABLE mistakes (
            hand_id INTEGER NOT NULL,
            step INTEGER NOT NULL,
            kind TEXT NOT NULL,
            cost REAL NOT NULL,
            due_on TEXT,
            rights INTEGER NOT NULL,
            PRIMARY KEY (hand_id, step)
        );
INSERT INTO "mistakes" VALUES(9,16,'wager-5',5.38085758686065673828e-01,'2026-12-29',0);
INSERT INTO "mistakes" VALUES(9,20,'wager-6',7.89973735809326171875e-02,NULL,0);
INSERT INTO "mistakes" VALUES(9,24,'wager-7',0.0726919174194336,NULL,0);
INSERT INTO "mistakes" VALUES(8,6,'defending',9.83464598655700683593e-01,'2026-12-29',0);
INSERT INTO "mistakes" VALUES(3,6,'passive-3',1.20104670524597167968e-01,NULL,0);
INSERT INTO "mistakes" VALUES(3,9,'passive-4',1.38515770435333251953e-01,NULL,0);
INSERT INTO "mistakes" VALUES(3,11,'fold-4',8.36588680744171142578e-01,'2026-12-29',0);
INSERT INTO "mistakes" VALUES(5,5,'passive-3',8.91853272914886474609e-02,NULL,0);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE sprints (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            skill TEXT NOT NULL,
            correct INTEGER NOT NULL,
            asked INTEGER NOT NULL
        );
CREATE TABLE standings (
            skill TEXT PRIMARY KEY,
            level INTEGER NOT NULL,
            points INTEGER NOT NULL,
            recent TEXT NOT NULL,
            seconds REAL NOT NULL
        );
CREATE TABLE study_days (
            day TEXT PRIMARY KEY,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL
        );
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
CREATE TRIGGER hand_read AFTER INSERT ON hand_facts BEGIN
            DELETE FROM unread_hands WHERE hand_id = new.hand_id;
        END;
CREATE TRIGGER hand_removed AFTER DELETE ON hands BEGIN
            DELETE FROM unread_hands WHERE hand_id = old.id;
            DELETE FROM hand_facts WHERE hand_id = old.id;
            DELETE FROM marks WHERE hand_id = old.id;
            DELETE FROM mistakes WHERE hand_id = old.id;
        END;
COMMIT;
PRAGMA user_version = 3;
