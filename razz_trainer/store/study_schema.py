STUDY_TABLES: tuple[str, ...] = ()
