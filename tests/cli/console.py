"""Run `razz` in this process, or in one of its own."""

import json
import sys
from typing import NamedTuple

from razz_trainer.cli.main import main

RAZZ = [sys.executable, "-c", "import sys, razz_trainer.cli.main as cli; sys.exit(cli.main())"]


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def objects(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def error_line(self):
        assert self.status != 0
        [line] = self.err.splitlines()
        return line


def run(capsys, *arguments):
    return Run(main([str(argument) for argument in arguments]), *capsys.readouterr())
