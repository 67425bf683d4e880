"""The frozen `razz`."""

import sys

from razz_trainer.cli.main import main

sys.exit(main())
