from razz_ui.main import main

raise SystemExit(main())
