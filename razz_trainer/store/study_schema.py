STUDY_TABLES: tuple[str, ...] = (
    """CREATE TABLE cards (
        skill TEXT NOT NULL,
        trap TEXT NOT NULL,
        stability REAL NOT NULL,
        difficulty REAL NOT NULL,
        graded_on TEXT NOT NULL,
        due_on TEXT NOT NULL,
        recent TEXT NOT NULL,
        PRIMARY KEY (skill, trap)
    )""",
    """CREATE TABLE standings (
        skill TEXT PRIMARY KEY,
        level INTEGER NOT NULL,
        points INTEGER NOT NULL,
        recent TEXT NOT NULL,
        seconds REAL NOT NULL
    )""",
    """CREATE TABLE study_days (
        day TEXT PRIMARY KEY,
        asked INTEGER NOT NULL,
        seconds REAL NOT NULL
    )""",
    """CREATE TABLE misses (
        answer_id INTEGER PRIMARY KEY,
        skill TEXT NOT NULL,
        seed INTEGER
    )""",
    "CREATE INDEX misses_by_question ON misses (skill, seed)",
    """INSERT INTO misses
        SELECT min(id), skill, json_extract(question, '$.seed') FROM answers
        WHERE json_valid(question) GROUP BY question HAVING NOT max(is_right)""",
)
