"""The About box, with the licence notices of all that an installer bundles."""

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QPlainTextEdit, QWidget

import razz_resources
from razz_trainer import __version__
from razz_trainer.text.language import _
from razz_ui.design.boxes import column, row
from razz_ui.design.controls import caption, label
from razz_ui.design.dialogs import open_dialog
from razz_ui.design.icons import Mark
from razz_ui.design.scale import Gap

# Written when the app is frozen. An install from source bundles nothing.
NOTICES = razz_resources.ROOT / "NOTICES.txt"


def show_about(parent: QWidget) -> None:
    version = label(_("Version {version}").format(version=__version__), "muted")
    heading = row(
        Mark(64),
        column(None, label("Razz Trainer", "title"), version, None, gap=Gap.NONE),
        None,
        gap=Gap.LARGE,
    )
    about = _(
        "Learn Razz on a felt table. This is free software under the MIT licence, and it never "
        "uses the network. It uses Qt {qt} and Qt for Python, © The Qt Company Ltd. and others, "
        "under the GNU Lesser General Public License, version 3."
    )
    content = column(heading, label(about.format(qt=qVersion()), wrap=True), gap=Gap.LARGE)
    if NOTICES.exists():
        notices = QPlainTextEdit(NOTICES.read_text(encoding="utf-8"), readOnly=True)
        notices.setAccessibleName(_("Licence notices"))
        notices.setMinimumSize(700, 300)
        content.addLayout(column(caption(_("Licence notices")), notices))
    open_dialog(parent, _("About Razz Trainer"), content)
