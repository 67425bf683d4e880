"""The felt table. Screens use `view.TableView`; all else here serves it."""
