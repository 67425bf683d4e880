from pathlib import Path

import pytest

import razz_trainer
import razz_ui


@pytest.mark.parametrize("package", [razz_trainer, razz_ui])
def test_every_folder_of_code_is_a_package_since_import_linter_skips_any_other(package):
    folders = {file.parent for file in Path(package.__file__).parent.rglob("*.py")}
    assert [folder for folder in folders if not (folder / "__init__.py").exists()] == []
