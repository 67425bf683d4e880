-- A data file with the first coach's grades and questions, as the code of format 5 left it.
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
INSERT INTO "answers" VALUES(1,'2026-12-30T06:17:44.210+00:00','my-mistakes',1,'{"skill":"my-mistakes","level":1,"seed":1,"house":"recorded","street":3,"players":[["QsJdKc",false,false],["????Ah",false,false],["????2d",false,false]],"community":"","traps":[],"answer":[0],"seat":0,"story":{"stakes":[2,3,10,20,0],"stacks":[400,400,400],"actions":["d dh p1 QsJdKc","d dh p2 ????Ah","d dh p3 ????2d","p1 pb","p2 cbr 10","p3 cbr 20"]},"facts":{"step":6,"played":"CALL","assessment":{"ranges":[[1,2,[0.0344,0.865,0.863,0.863,0.863,0.862,0.86,0.856,0.309,0.229,0.119,0.0591,0.0408,0.865,0.999,0.999,0.999,0.999,0.999,0.999,0.979,0.865,0.865,0.865,0.865,0.863,0.999,0.999,0.999,0.999,1.0,0.865,0.865,0.865,0.864,0.864,0.863,0.999,0.999,0.999,1.0,0.865,0.865,0.865,0.864,0.864,0.863,0.999,0.999,1.0,0.865,0.865,0.865,0.864,0.864,0.862,0.999,0.987,0.865,0.865,0.865,0.864,0.863,0.86,0.936,0.865,0.865,0.865,0.863,0.861,0.856,0.865,0.865,0.864,0.861,0.858,0.309,0.341,0.335,0.325,0.315,0.229,0.303,0.266,0.24,0.119,0.149,0.127,0.0591,0.0617,0.0408]],[2,2,[0.0122,0.0122,1.0,1.0,1.0,1.0,0.993,0.749,0.325,0.289,0.227,0.0671,0.0164,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,1.0,1.0,0.998,0.923,0.396,0.301,0.267,0.0985,0.00991,0.00959,0.00957,1.0,0.997,0.884,0.365,0.3,0.265,0.0916,0.00986,0.00958,0.00957,0.996,0.83,0.344,0.298,0.261,0.0752,0.00976,0.00958,0.00957,0.761,0.329,0.296,0.252,0.0472,0.00965,0.00957,0.00957,0.317,0.29,0.228,0.0179,0.00958,0.00957,0.00957,0.276,0.154,0.0098,0.00957,0.00957,0.00957,0.0105,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957,0.00957]]],"figures":[0.01419488093309574,0.30357142857142855,0.3279764176030583],"plays":{"GIVE_UP":[1.0,0.0],"STAY":[0.0,-0.9834645986557007],"WAGER":[0.0,-1.4483258724212646]},"gist":null}},"form":"seat"}','[0]',1,2.0,NULL,0);
INSERT INTO "answers" VALUES(2,'2026-12-30T06:17:44.274+00:00','third-street',1,'{"skill":"third-street","level":1,"seed":0,"house":"cardroom","street":3,"players":[["????Th",true,false],["3h4c2c",false,false],["????Ks",false,false],["????Qh",true,false],["????8s",false,false],["????5c",true,false]],"community":"","traps":[],"answer":[2],"seat":1,"story":{"stakes":[2,3,10,20,0],"stacks":[980,1000,1180,720,1200,940],"actions":["d dh p1 ????Th","d dh p2 3h4c2c","d dh p3 ????Ks","d dh p4 ????Qh","d dh p5 ????8s","d dh p6 ????5c","p3 pb","p4 f","p5 cbr 10","p6 f","p1 f"]},"facts":{"rival":4,"read":"low","equity":0.5849,"price":[10,70,175],"close":[]},"form":"seat"}','[0]',0,2.0,'too-tight',0);
INSERT INTO "answers" VALUES(3,'2026-12-30T06:17:44.343+00:00','third-street',3,'{"skill":"third-street","level":3,"seed":0,"house":"cardroom","street":3,"players":[["????Th",true,false],["Kh4cAc",false,false],["????Kd",false,false],["????Qh",true,false],["????3s",false,false],["????5c",true,false]],"community":"","traps":["two-good"],"answer":[0],"seat":1,"story":{"stakes":[2,3,10,20,0],"stacks":[980,1000,1180,720,1200,940],"actions":["d dh p1 ????Th","d dh p2 Kh4cAc","d dh p3 ????Kd","d dh p4 ????Qh","d dh p5 ????3s","d dh p6 ????5c","p3 pb","p4 f","p5 cbr 10","p6 f","p1 f"]},"facts":{"rival":4,"read":"low","equity":0.2901,"price":[10,70,175],"close":[]},"form":"seat"}','[1]',0,2.0,'two-cards-enough',0);
INSERT INTO "answers" VALUES(4,'2026-12-30T06:17:44.454+00:00','third-street',3,'{"skill":"third-street","level":3,"seed":0,"house":"cardroom","street":3,"players":[["7h7c4c",false,false],["????Jh",false,false],["????Ks",false,false],["????Qh",true,false],["????3s",false,false],["????Qs",true,false],["????5c",true,false]],"community":"","traps":["pair"],"answer":[0],"seat":0,"story":{"stakes":[2,3,10,20,0],"stacks":[980,1000,1180,720,1200,940,900],"actions":["d dh p1 7h7c4c","d dh p2 ????Jh","d dh p3 ????Ks","d dh p4 ????Qh","d dh p5 ????3s","d dh p6 ????Qs","d dh p7 ????5c","p3 pb","p4 f","p5 cbr 10","p6 f","p7 f"]},"facts":{"rival":4,"read":"low","equity":0.2829,"price":[10,70,177],"close":[]},"form":"seat"}','[1]',0,2.0,'pair-counted',0);
INSERT INTO "answers" VALUES(5,'2026-12-30T06:17:44.529+00:00','third-street',3,'{"skill":"third-street","level":3,"seed":0,"house":"cardroom","street":3,"players":[["????8c",true,false],["????Th",true,false],["JhAc7c",false,false],["????Qs",false,false],["????Kh",false,false],["????5h",true,false],["????Jd",true,false]],"community":"","traps":["steal"],"answer":[2],"seat":2,"story":{"stakes":[2,3,10,20,0],"stacks":[1000,1180,720,1200,940,900,880],"actions":["d dh p1 ????8c","d dh p2 ????Th","d dh p3 JhAc7c","d dh p4 ????Qs","d dh p5 ????Kh","d dh p6 ????5h","d dh p7 ????Jd","p5 pb","p6 f","p7 f","p1 f","p2 f"]},"facts":{"rival":3,"read":"any","equity":0.6577,"price":[10,70,177],"close":[]},"form":"seat"}','[0]',0,2.0,'steal-missed',0);
INSERT INTO "answers" VALUES(6,'2026-12-30T06:17:44.627+00:00','third-street',3,'{"skill":"third-street","level":3,"seed":0,"house":"cardroom","street":3,"players":[["????Jc",true,false],["????5h",true,false],["????5d",true,false],["????8s",false,false],["????Js",true,false],["8cKcQh",false,false],["????8h",true,false]],"community":"","traps":["bring-in"],"answer":[0],"seat":5,"story":{"stakes":[2,3,10,20,0],"stacks":[1180,720,1200,940,900,880,1140],"actions":["d dh p1 ????Jc","d dh p2 ????5h","d dh p3 ????5d","d dh p4 ????8s","d dh p5 ????Js","d dh p6 8cKcQh","d dh p7 ????8h","p6 pb","p7 f","p1 f","p2 f","p3 f","p4 cbr 10","p5 f"]},"facts":{"rival":3,"read":"any","equity":0.2131,"price":[7,70,174],"close":[]},"form":"seat"}','[1]',0,2.0,'bring-in-protected',0);
INSERT INTO "answers" VALUES(7,'2026-12-30T06:17:44.695+00:00','third-street',3,'{"skill":"third-street","level":3,"seed":1,"house":"cardroom","street":3,"players":[["????9s",true,false],["Ac3hTc",false,false],["????Ad",true,false],["????Ah",true,false],["????9c",true,false],["????7s",false,false]],"community":"","traps":["bring-in"],"answer":[2],"seat":1,"story":{"stakes":[2,3,10,20,0],"stacks":[860,1060,600,920,740,1080],"actions":["d dh p1 ????9s","d dh p2 Ac3hTc","d dh p3 ????Ad","d dh p4 ????Ah","d dh p5 ????9c","d dh p6 ????7s","p2 pb","p3 f","p4 f","p5 f","p6 cbr 10","p1 f"]},"facts":{"rival":5,"read":"any","equity":0.6273,"price":[7,70,172],"close":[1]},"form":"seat"}','[0]',0,2.0,'bring-in-given-up',0);
INSERT INTO "answers" VALUES(8,'2026-12-30T06:17:45.179+00:00','third-street',3,'{"skill":"third-street","level":3,"seed":0,"house":"cardroom","street":3,"players":[["????4c",true,false],["????3s",true,false],["????3h",true,false],["????As",true,false],["????3d",true,false],["6h5d9h",false,false],["????Qs",false,false],["????3c",false,false]],"community":"","traps":["dead-cards"],"answer":[0],"seat":5,"story":{"stakes":[2,3,10,20,0],"stacks":[800,980,1000,1180,720,1200,940,900],"actions":["d dh p1 ????4c","d dh p2 ????3s","d dh p3 ????3h","d dh p4 ????As","d dh p5 ????3d","d dh p6 6h5d9h","d dh p7 ????Qs","d dh p8 ????3c","p7 pb","p8 cbr 10","p1 f","p2 f","p3 f","p4 f","p5 f"]},"facts":{"rival":7,"read":"low","equity":0.2991,"all_live":0.3964,"price":[10,70,179],"close":[]},"form":"seat"}','[1]',0,2.0,'dead-cards-ignored',0);
INSERT INTO "answers" VALUES(9,'2026-12-30T06:17:45.762+00:00','third-street',3,'{"skill":"third-street","level":3,"seed":4,"house":"cardroom","street":3,"players":[["3cAs8h",false,false],["????Qd",false,false],["????Ad",false,false],["????Ks",false,false],["????6s",false,false],["????3s",true,false],["????8d",true,false],["????Ac",true,false]],"community":"","traps":["dead-cards"],"answer":[2],"seat":0,"story":{"stakes":[2,3,10,20,0],"stacks":[1000,1000,880,760,700,820,860,1060],"actions":["d dh p1 3cAs8h","d dh p2 ????Qd","d dh p3 ????Ad","d dh p4 ????Ks","d dh p5 ????6s","d dh p6 ????3s","d dh p7 ????8d","d dh p8 ????Ac","p4 pb","p5 cbr 10","p6 f","p7 f","p8 f"]},"facts":{"rival":4,"read":"low","equity":0.5729,"all_live":0.4764,"price":[10,70,179],"close":[1]},"form":"seat"}','[0]',0,2.0,'dead-cards-ignored',0);
INSERT INTO "answers" VALUES(10,'2026-12-30T06:17:46.066+00:00','third-street',3,'{"skill":"third-street","level":3,"seed":6,"house":"cardroom","street":3,"players":[["????5s",true,false],["????2s",true,false],["????3h",false,false],["????Jh",true,false],["2c5d7c",false,false],["????7s",false,false],["????7d",false,false],["????Kh",false,false]],"community":"","traps":["dead-cards"],"answer":[2],"seat":4,"story":{"stakes":[2,3,10,20,0],"stacks":[740,680,980,720,1120,1140,1160,1040],"actions":["d dh p1 ????5s","d dh p2 ????2s","d dh p3 ????3h","d dh p4 ????Jh","d dh p5 2c5d7c","d dh p6 ????7s","d dh p7 ????7d","d dh p8 ????Kh","p8 pb","p1 f","p2 f","p3 cbr 10","p4 f"]},"facts":{"rival":2,"read":"low","equity":0.5926,"all_live":0.4954,"price":[10,70,179],"close":[]},"form":"seat"}','[0]',0,2.0,'dead-cards-ignored',0);
INSERT INTO "answers" VALUES(11,'2026-12-30T06:17:46.197+00:00','fifth-street',1,'{"skill":"fifth-street","level":1,"seed":0,"house":"cardroom","street":5,"players":[["????2s",true,false],["????4sJhAs",false,false],["4h3d8h5cQc",false,false],["????9s",true,false],["????8c",true,false],["????4d",true,false],["????Qd",true,false]],"community":"","traps":[],"answer":[1],"seat":2,"story":{"stakes":[2,3,10,20,0],"stacks":[920,760,620,1100,1180,940,1180],"actions":["d dh p1 ????2s","d dh p2 ????4s","d dh p3 4h3d8h","d dh p4 ????9s","d dh p5 ????8c","d dh p6 ????4d","d dh p7 ????Qd","p7 pb","p1 f","p2 cbr 10","p3 cc","p4 f","p5 f","p6 f","p7 f","d dh p2 Jh","d dh p3 5c","p3 cbr 10","p2 cc","d dh p2 As","d dh p3 Qc","p2 cbr 20"]},"facts":{"rival":1,"read":"low","equity":0.4835,"price":[20,40,177],"close":[]},"form":"seat"}','[0]',0,2.0,'gave-up-early',0);
INSERT INTO "answers" VALUES(12,'2026-12-30T06:17:46.268+00:00','fifth-street',3,'{"skill":"fifth-street","level":3,"seed":0,"house":"cardroom","street":5,"players":[["????2d5d7c",false,false],["2hAd5cQhKd",false,false],["????Js",true,false],["????2c",true,false],["????Td",true,false],["????Kh",true,false],["????7s",true,false]],"community":"","traps":["two-bad"],"answer":[0],"seat":1,"story":{"stakes":[2,3,10,20,0],"stacks":[1180,720,1200,940,900,880,1140],"actions":["d dh p1 ????2d","d dh p2 2hAd5c","d dh p3 ????Js","d dh p4 ????2c","d dh p5 ????Td","d dh p6 ????Kh","d dh p7 ????7s","p6 pb","p7 f","p1 cbr 10","p2 cc","p3 f","p4 f","p5 f","p6 f","d dh p1 5d","d dh p2 Qh","p1 cbr 10","p2 cc","d dh p1 7c","d dh p2 Kd","p1 cbr 20"]},"facts":{"rival":0,"read":"low","equity":0.1403,"price":[20,40,177],"close":[]},"form":"seat"}','[1]',0,2.0,'wedded-to-the-start',0);
INSERT INTO "answers" VALUES(13,'2026-12-30T06:17:46.336+00:00','fifth-street',3,'{"skill":"fifth-street","level":3,"seed":1,"house":"cardroom","street":5,"players":[["????7c",true,false],["????AhKcQh",false,false],["????Ac",true,false],["6sAs3cQsKh",false,false],["????Tc",true,false]],"community":"","traps":["two-bad"],"answer":[1],"seat":3,"story":{"stakes":[2,3,10,20,0],"stacks":[600,1200,1160,840,1020],"actions":["d dh p1 ????7c","d dh p2 ????Ah","d dh p3 ????Ac","d dh p4 6sAs3c","d dh p5 ????Tc","p5 pb","p1 f","p2 cbr 10","p3 f","p4 cc","p5 f","d dh p2 Kc","d dh p4 Qs","p4 cbr 10","p2 cc","d dh p2 Qh","d dh p4 Kh","p2 cbr 20"]},"facts":{"rival":1,"read":"low","equity":0.511,"price":[20,40,173],"close":[]},"form":"seat"}','[0]',0,2.0,'own-cards-only',0);
INSERT INTO "answers" VALUES(14,'2026-12-30T06:17:46.883+00:00','fifth-street',3,'{"skill":"fifth-street","level":3,"seed":0,"house":"cardroom","street":5,"players":[["????7d",true,false],["????6c",true,false],["????Qd",true,false],["2sAc5h4hKc",false,false],["????Kh",true,false],["????Jh",true,false],["????6h4s5c",false,false]],"community":"","traps":["good-draw"],"answer":[1],"seat":3,"story":{"stakes":[2,3,10,20,0],"stacks":[740,780,700,720,1120,700,620],"actions":["d dh p1 ????7d","d dh p2 ????6c","d dh p3 ????Qd","d dh p4 2sAc5h","d dh p5 ????Kh","d dh p6 ????Jh","d dh p7 ????6h","p5 pb","p6 f","p7 cbr 10","p1 f","p2 f","p3 f","p4 cc","p5 f","d dh p4 4h","d dh p7 4s","p4 cbr 10","p7 cc","d dh p4 Kc","d dh p7 5c","p7 cbr 20"]},"facts":{"rival":6,"read":"low","equity":0.4371,"price":[20,40,177],"close":[]},"form":"seat"}','[0]',0,2.0,'low-board-feared',0);
INSERT INTO "answers" VALUES(15,'2026-12-30T06:17:47.006+00:00','fifth-street',3,'{"skill":"fifth-street","level":3,"seed":0,"house":"cardroom","street":5,"players":[["????4c",true,false],["????3s2hAs",false,false],["3hAd7hAcQc",false,false],["????Tc",true,false],["????8h",true,false],["????5d",true,false],["????Kc",true,false]],"community":"","traps":["hidden-pair"],"answer":[0],"seat":2,"story":{"stakes":[2,3,10,20,0],"stacks":[920,760,620,1100,1180,940,1180],"actions":["d dh p1 ????4c","d dh p2 ????3s","d dh p3 3hAd7h","d dh p4 ????Tc","d dh p5 ????8h","d dh p6 ????5d","d dh p7 ????Kc","p7 pb","p1 f","p2 cbr 10","p3 cc","p4 f","p5 f","p6 f","p7 f","d dh p2 2h","d dh p3 Ac","p2 cbr 10","p3 cc","d dh p2 As","d dh p3 Qc","p2 cbr 20"]},"facts":{"rival":1,"read":"low","equity":0.0935,"price":[20,40,177],"close":[]},"form":"seat"}','[1]',0,2.0,'pair-counted',0);
INSERT INTO "answers" VALUES(16,'2026-12-30T06:17:47.081+00:00','fifth-street',3,'{"skill":"fifth-street","level":3,"seed":0,"house":"cardroom","street":5,"players":[["????7s7d4s",false,false],["3c4h8dQh7c",false,false],["????Js",true,false],["????As",true,false],["????Qs",true,false],["????Td",true,false]],"community":"","traps":["open-pair"],"answer":[1],"seat":1,"story":{"stakes":[2,3,10,20,0],"stacks":[1000,1180,720,1200,940,900],"actions":["d dh p1 ????7s","d dh p2 3c4h8d","d dh p3 ????Js","d dh p4 ????As","d dh p5 ????Qs","d dh p6 ????Td","p5 pb","p6 f","p1 cbr 10","p2 cc","p3 f","p4 f","p5 f","d dh p1 7d","d dh p2 Qh","p2 cbr 10","p1 cc","d dh p1 4s","d dh p2 7c","p2 cc","p1 cbr 20"]},"facts":{"rival":0,"read":"low","equity":0.4881,"price":[20,40,175],"close":[]},"form":"seat"}','[0]',0,2.0,'open-pair-missed',0);
INSERT INTO "answers" VALUES(17,'2026-12-30T06:17:48.224+00:00','endgame',1,'{"skill":"endgame","level":1,"seed":0,"house":"cardroom","street":7,"players":[["4c8d6dTh8h6hKc",false,false],["????9d",true,false],["????5c",true,false],["????2sAc5sQh??",false,false]],"community":"","traps":[],"answer":[0],"seat":0,"story":{"stakes":[2,3,10,20,0],"stacks":[1120,1160,1180,960],"actions":["d dh p1 4c8d6d","d dh p2 ????9d","d dh p3 ????5c","d dh p4 ????2s","p2 pb","p3 f","p4 cbr 10","p1 cbr 20","p2 f","p4 cc","d dh p1 Th","d dh p4 Ac","p4 cbr 10","p1 cbr 20","p4 cbr 30","p1 cc","d dh p1 8h","d dh p4 5s","p4 cbr 20","p1 cc","d dh p1 6h","d dh p4 Qh","p4 cbr 20","p1 cc","d dh p1 Kc","d dh p4 ??","p4 cbr 20"]},"facts":{"assessment":{"ranges":[[3,3,[5.49e-05,5.48e-05,0.0021,0.00189,0.00403,0.0196,0.0129,0.00658,0.00933,0.00778,0.000131,8.57e-05,6.52e-05,3.66e-05,0.0466,0.0381,0.0911,0.161,0.0172,0.005,0.00406,0.00323,7.3e-05,5.19e-05,4.17e-05,0.0282,0.0103,0.0127,0.121,0.0458,0.0379,0.225,0.388,0.075,0.0834,0.04,0.0222,0.0171,0.11,0.045,0.0382,0.237,0.387,0.0753,0.0771,0.0293,0.0654,0.0512,0.0323,0.00092,0.0193,0.155,0.0602,0.0698,0.0494,0.161,0.0566,0.0473,0.106,0.403,0.0847,0.167,0.151,0.0258,0.0974,0.42,0.34,0.011,0.0191,0.0176,4.59e-05,0.414,0.168,0.000388,0.000762,0.00127,0.00973,0.00623,0.00213,0.00426,0.00437,0.00741,0.00154,0.00301,0.00312,9.62e-05,6.63e-05,7.01e-05,5.79e-05,5.06e-05,4.26e-05,1.09e-08,0.078,0.0634,0.177,0.259,0.0189,0.00423,0.000345,8.53e-07,1.82e-08,1.68e-08,1.35e-08,0.117,0.0941,0.047,0.312,0.0983,0.0861,0.283,0.446,0.0449,0.108,0.0726,0.0969,0.0485,0.294,0.0876,0.0761,0.283,0.432,0.0472,0.0951,0.0563,0.221,0.0962,0.054,0.00359,0.0341,0.128,0.105,0.151,0.132,0.4,0.231,0.234,0.332,0.626,0.0279,0.264,0.255,0.0374,0.102,0.422,0.342,0.00846,0.0204,0.0197,3.7e-05,0.407,0.162,0.000261,0.000452,0.000508,0.000599,0.000774,0.000198,0.00042,0.000365,1.49e-06,3.43e-07,8.79e-07,8.63e-07,1.74e-08,1.38e-08,1.56e-08,1.46e-08,1.4e-08,1.2e-08,0.0813,0.0495,0.0368,0.286,0.118,0.102,0.471,0.799,0.169,0.194,0.105,0.0428,0.0481,0.254,0.0972,0.082,0.39,0.65,0.35,0.185,0.0803,0.00347,0.174,0.0892,0.0529,0.292,0.797,0.00326,0.0681,0.0449,0.406,0.232,0.204,0.358,0.705,0.486,0.39,0.318,0.103,0.166,0.629,0.695,0.241,0.153,0.0959,0.077,0.622,0.52,0.221,0.134,0.0799,0.439,0.609,0.454,0.337,0.272,0.768,0.614,0.5,0.436,0.0946,0.0626,0.0627,0.128,0.0971,0.063,0.0632,0.0445,0.257,0.109,0.0951,0.489,0.791,0.173,0.181,0.0799,0.00423,0.172,0.0958,0.0604,0.315,0.807,0.00349,0.0704,0.0447,0.383,0.217,0.191,0.357,0.696,0.472,0.372,0.297,0.1,0.165,0.645,0.7,0.235,0.144,0.0824,0.0774,0.64,0.524,0.216,0.126,0.0675,0.464,0.62,0.458,0.338,0.269,0.767,0.605,0.488,0.42,0.0989,0.065,0.0617,0.118,0.0834,0.0456,1e-09,0.00875,0.00736,0.00133,0.00443,0.0269,0.092,0.138,0.108,0.147,0.154,0.13,0.265,0.905,0.00401,0.11,0.109,0.0774,0.155,0.516,0.779,0.00211,0.0591,0.0526,6.78e-05,0.46,0.56,0.000652,0.00117,0.000958,0.0365,0.0134,0.00134,0.0381,0.033,0.298,0.00517,0.13,0.134,0.0823,0.0638,0.0698,0.0798,0.0673,0.0573,1e-09,0.278,0.287,0.399,1.0,0.113,0.332,0.314,0.114,0.169,0.478,0.654,0.3,0.27,0.239,0.075,0.519,0.574,0.313,0.288,0.254,0.177,0.48,0.413,0.358,0.321,0.778,0.708,0.656,0.619,0.0501,0.022,0.0307,0.204,0.201,0.196,0.0379,0.184,0.837,0.68,0.0269,0.041,0.0371,0.176,0.894,0.574,0.11,0.106,0.103,0.819,0.743,0.428,0.424,0.421,0.662,0.349,0.345,0.343,0.0126,0.0104,0.0109,0.0207,0.02,0.0192,2.12e-05,0.815,0.327,3.37e-05,3.36e-05,3.35e-05,0.806,0.561,0.405,0.406,0.406,0.317,0.162,0.163,0.163,9.29e-05,7.45e-05,8.33e-05,0.00011,0.000122,0.000134,0.000642,0.00176,0.000731,0.000808,0.000662,0.00178,0.00109,0.000862,0.00086,0.000414,0.000274,0.000291,0.000458,0.000409,0.000355,1.39e-06,9.8e-07,1.25e-06,1.21e-06,4.76e-07,2.71e-07,3.42e-07,7e-07,6.97e-07,6.89e-07,1.1e-08,8.89e-09,1.02e-08,6.29e-09,7.76e-09,8.13e-09,6.69e-09,6e-09,6.07e-09,5.33e-09]]],"figures":[0.007996360887,0.08658008658008658,0.08658008658008658],"plays":{"GIVE_UP":[1.0,0.0],"STAY":[0.0,-0.9076404571533203],"WAGER":[0.0,-0.22291326522827148]},"gist":[true,[0.01819918705190154,false,[8]],[0.001755411666943589,false,[]],[0.8906529618498015,false,[10]]]}},"form":"seat"}','[1]',0,2.0,'paid-off',0);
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
INSERT INTO "cards" VALUES('third-street','',0.212,6.4133,'2026-12-30','2026-12-31','0');
INSERT INTO "cards" VALUES('third-street','two-good',0.212,6.4133,'2026-12-30','2026-12-31','0');
INSERT INTO "cards" VALUES('third-street','pair',0.212,6.4133,'2026-12-30','2026-12-31','0');
INSERT INTO "cards" VALUES('third-street','steal',0.212,6.4133,'2026-12-30','2026-12-31','0');
INSERT INTO "cards" VALUES('third-street','bring-in',0.212,6.4133,'2026-12-30','2026-12-31','00');
INSERT INTO "cards" VALUES('third-street','dead-cards',0.212,6.4133,'2026-12-30','2026-12-31','000');
INSERT INTO "cards" VALUES('fifth-street','',0.212,6.4133,'2026-12-30','2026-12-31','0');
INSERT INTO "cards" VALUES('fifth-street','two-bad',0.212,6.4133,'2026-12-30','2026-12-31','00');
INSERT INTO "cards" VALUES('fifth-street','good-draw',0.212,6.4133,'2026-12-30','2026-12-31','0');
INSERT INTO "cards" VALUES('fifth-street','hidden-pair',0.212,6.4133,'2026-12-30','2026-12-31','0');
INSERT INTO "cards" VALUES('fifth-street','open-pair',0.212,6.4133,'2026-12-30','2026-12-31','0');
INSERT INTO "cards" VALUES('endgame','',0.212,6.4133,'2026-12-30','2026-12-31','0');
CREATE TABLE choices (
            learner INTEGER NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (learner, name)
        );
CREATE TABLE day_misses (
            day TEXT NOT NULL,
            skill TEXT NOT NULL,
            misconception TEXT NOT NULL,
            misses INTEGER NOT NULL,
            PRIMARY KEY (skill, misconception, day)
        ) WITHOUT ROWID;
INSERT INTO "day_misses" VALUES('2026-12-30','endgame','paid-off',1);
INSERT INTO "day_misses" VALUES('2026-12-30','fifth-street','gave-up-early',1);
INSERT INTO "day_misses" VALUES('2026-12-30','fifth-street','low-board-feared',1);
INSERT INTO "day_misses" VALUES('2026-12-30','fifth-street','open-pair-missed',1);
INSERT INTO "day_misses" VALUES('2026-12-30','fifth-street','own-cards-only',1);
INSERT INTO "day_misses" VALUES('2026-12-30','fifth-street','pair-counted',1);
INSERT INTO "day_misses" VALUES('2026-12-30','fifth-street','wedded-to-the-start',1);
INSERT INTO "day_misses" VALUES('2026-12-30','third-street','bring-in-given-up',1);
INSERT INTO "day_misses" VALUES('2026-12-30','third-street','bring-in-protected',1);
INSERT INTO "day_misses" VALUES('2026-12-30','third-street','dead-cards-ignored',3);
INSERT INTO "day_misses" VALUES('2026-12-30','third-street','pair-counted',1);
INSERT INTO "day_misses" VALUES('2026-12-30','third-street','steal-missed',1);
INSERT INTO "day_misses" VALUES('2026-12-30','third-street','too-tight',1);
INSERT INTO "day_misses" VALUES('2026-12-30','third-street','two-cards-enough',1);
CREATE TABLE day_totals (
            day TEXT NOT NULL,
            skill TEXT NOT NULL,
            asked INTEGER NOT NULL,
            correct INTEGER NOT NULL,
            seconds REAL NOT NULL,
            PRIMARY KEY (day, skill)
        ) WITHOUT ROWID;
INSERT INTO "day_totals" VALUES('2026-12-30','endgame',1,0,2.0);
INSERT INTO "day_totals" VALUES('2026-12-30','fifth-street',6,0,12.0);
INSERT INTO "day_totals" VALUES('2026-12-30','my-mistakes',1,1,2.0);
INSERT INTO "day_totals" VALUES('2026-12-30','third-street',9,0,18.0);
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
INSERT INTO "hand_facts" VALUES(1,8378419604957396960,'','phh','10/20/',-1.1,1,4,1,1,NULL,1,1,9.83464598655700683593e-01,NULL);
INSERT INTO "hand_facts" VALUES(2,-2215643437170171837,'','phh','10/20/',-3.1,1,7,1,1,1,NULL,2,8.55471050739288330078e+00,8.31);
CREATE TABLE hands (
            id INTEGER PRIMARY KEY,
            at TEXT NOT NULL,
            phh TEXT NOT NULL,
            user_seat INTEGER NOT NULL,
            set_deal TEXT,
            net INTEGER NOT NULL,
            big_bet INTEGER NOT NULL
        , source TEXT NOT NULL DEFAULT 'practice', original TEXT);
INSERT INTO "hands" VALUES(1,'2026-12-30T06:17:42.768+00:00','variant = "FR"
antes = [2, 2, 2]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [400, 400, 400]
actions = ["d dh p1 QsJdKc", "d dh p2 ????Ah", "d dh p3 ????2d", "p1 pb", "p2 cbr 10", "p3 cbr 20",
  "p1 cc", "p2 cc", "d dh p1 Kh", "d dh p2 3c", "d dh p3 5c", "p2 cbr 10", "p3 f", "p1 f"]',0,NULL,-22,20,'phh','');
INSERT INTO "hands" VALUES(2,'2026-12-30T06:17:42.782+00:00','variant = "FR"
ante_trimming_status = true
antes = [
  2,
  2,
]
bring_in = 3
small_bet = 10
big_bet = 20
starting_stacks = [
  2000,
  2000,
]
actions = [
  "d dh p1 Ac2d3h",
  "d dh p2 ????7s",
  "p2 pb",
  "p1 cbr 10",
  "p2 cc",
  "d dh p1 Kc",
  "d dh p2 2s",
  "p2 cbr 10",
  "p1 cc",
  "d dh p1 4c",
  "d dh p2 5s",
  "p2 cbr 20",
  "p1 cc",
  "d dh p1 Qd",
  "d dh p2 6s",
  "p2 cbr 20",
  "p1 cc",
  "d dh p1 5d",
  "d dh p2 ??",
  "p2 cbr 20",
  "p1 f",
]
players = [
  "Hero",
  "Ann",
]
finishing_stacks = [
  1938,
  2062,
]
_rules = "cardroom"',0,NULL,-62,20,'phh','');
CREATE TABLE lessons (key TEXT PRIMARY KEY, at TEXT NOT NULL);
CREATE TABLE marks (
            hand_id INTEGER PRIMARY KEY,
            star INTEGER NOT NULL,
            note TEXT NOT NULL
        );
INSERT INTO "marks" VALUES(1,1,'');
INSERT INTO "marks" VALUES(2,0,'Misread my hand');
CREATE TABLE misses (
            answer_id INTEGER PRIMARY KEY,
            skill TEXT NOT NULL,
            seed INTEGER
        );
INSERT INTO "misses" VALUES(2,'third-street',0);
INSERT INTO "misses" VALUES(3,'third-street',0);
INSERT INTO "misses" VALUES(4,'third-street',0);
INSERT INTO "misses" VALUES(5,'third-street',0);
INSERT INTO "misses" VALUES(6,'third-street',0);
INSERT INTO "misses" VALUES(7,'third-street',1);
INSERT INTO "misses" VALUES(8,'third-street',0);
INSERT INTO "misses" VALUES(9,'third-street',4);
INSERT INTO "misses" VALUES(10,'third-street',6);
INSERT INTO "misses" VALUES(11,'fifth-street',0);
INSERT INTO "misses" VALUES(12,'fifth-street',0);
INSERT INTO "misses" VALUES(13,'fifth-street',1);
INSERT INTO "misses" VALUES(14,'fifth-street',0);
INSERT INTO "misses" VALUES(15,'fifth-street',0);
INSERT INTO "misses" VALUES(16,'fifth-street',0);
INSERT INTO "misses" VALUES(17,'endgame',0);
CREATE TABLE mistakes (
            hand_id INTEGER NOT NULL,
            step INTEGER NOT NULL,
            kind TEXT NOT NULL,
            cost REAL NOT NULL,
            due_on TEXT,
            rights INTEGER NOT NULL,
            PRIMARY KEY (hand_id, step)
        );
INSERT INTO "mistakes" VALUES(2,12,'passive-5',2.41125464439392089843e-01,NULL,0);
INSERT INTO "mistakes" VALUES(2,20,'fold-7',8.31358504295349121093e+00,'2026-12-30',0);
INSERT INTO "mistakes" VALUES(1,6,'defending',9.83464598655700683593e-01,'2027-01-02',1);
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
INSERT INTO "standings" VALUES('third-street',1,0,'000000000',2.600677490234375e+00);
INSERT INTO "standings" VALUES('fifth-street',1,0,'000000',3.423828125);
INSERT INTO "standings" VALUES('endgame',1,0,'0',8.0);
CREATE TABLE study_days (
            day TEXT PRIMARY KEY,
            asked INTEGER NOT NULL,
            seconds REAL NOT NULL
        );
INSERT INTO "study_days" VALUES('2026-12-30',17,102.0);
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
PRAGMA user_version = 5;
