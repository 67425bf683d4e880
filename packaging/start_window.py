"""The frozen `razz-trainer`."""

import sys

from PySide6.QtWidgets import QApplication

from razz_ui.main import main

# A worker process would be told to run this file again, and a frozen app has no such file.
del __file__

if sys.platform == "win32":
    import ctypes

    # Qt asks for the desktop's theme through a call that aborts under Wine 8.
    if hasattr(ctypes.windll.ntdll, "wine_get_version"):
        QApplication.setDesktopSettingsAware(False)

sys.exit(main())
