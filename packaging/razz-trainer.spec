# One folder with both commands, for Linux, Windows and macOS. packaging/freeze.py runs this.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)
import icons
import notices
import product
import trim

# A benchmark may name another script to freeze in place of the app.
other_window = next(iter(sys.argv[1:]), None)

here, scratch = Path(SPECPATH), Path(workpath)
icon = str(icons.for_program(scratch))
resources = product.ROOT / "resources" / "razz_resources"
data = [
    (str(file), str("razz_resources" / file.parent.relative_to(resources)))
    for file in resources.rglob("*")
    if file.is_file() and file.suffix not in (".py", ".pyc")
]
data.append((str(notices.write(scratch)), "razz_resources"))
data += collect_data_files("chardet", includes=["**/*.bin"])
# A package that mypyc compiled imports its code, from C, under a name that changes with each build.
compiled = [
    ".".join(file.parts).partition("__mypyc")[0] + "__mypyc"
    for package in notices.bundled_packages()
    for file in package.files
    if "__mypyc." in file.name
]
# The window imports a screen by its name. A benchmark's empty window has none.
screens = [
    f"razz_ui.screens.{file.parent.name}.screen"
    for file in (product.ROOT / "ui" / "razz_ui" / "screens").glob("*/screen.py")
    if not other_window
]
if screens:
    screens.append("razz_ui.screens.reference.lookup")  # the glossary's popups, likewise

analysis = Analysis(
    [
        str(here / "start_worker.py"),
        other_window or str(here / "start_window.py"),
        str(here / "start_console.py"),
    ],
    pathex=[str(product.ROOT / folder) for folder in (".", "ui", "resources")],
    datas=data,
    hiddenimports=[*compiled, *screens, *collect_submodules("chardet")],
    excludes=trim.MODULES,
)
analysis.binaries, analysis.datas = trim.trimmed(analysis.binaries, analysis.datas)
archive = PYZ(analysis.pure)
*hooks, worker_script, window_script, console_script = analysis.scripts
# Qt's start-up hook loads Qt, which neither the console command nor a worker process needs.
qt_hooks = [hook for hook in hooks if "pyside" in hook[0]]
hooks = [hook for hook in hooks if hook not in qt_hooks]


def program(name, scripts, console):
    return EXE(
        archive,
        [*hooks, *scripts],
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon if sys.platform != "linux" else None,
        version=product.windows_version(name) if sys.platform == "win32" else None,
        upx=False,
        codesign_identity=product.signing_identity(),
    )


folder = COLLECT(
    program(product.COMMAND, [worker_script, *qt_hooks, window_script], console=False),
    program("razz", [console_script], console=True),
    analysis.binaries,
    analysis.datas,
    name=product.COMMAND,
    upx=False,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{product.NAME}.app",
        icon=icon,
        bundle_identifier=product.APP_ID,
        version=product.VERSION,
        info_plist={
            # Without this, the system's file and print panels would be English on a Czech Mac.
            "CFBundleAllowMixedLocalizations": True,
            "CFBundleExecutable": product.COMMAND,
            "CFBundleVersion": product.VERSION,
            "LSApplicationCategoryType": "public.app-category.education",
            # PyInstaller would take this from the console command, and hide the Dock icon.
            "LSBackgroundOnly": False,
            "LSMinimumSystemVersion": "{}.{}".format(*product.OLDEST_MACOS),
            "NSHighResolutionCapable": True,
        },
    )
