"""An exam's result as a document."""

from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QTextDocument

from razz_trainer.activities.drill.words import score
from razz_trainer.activities.exam.sitting import ExamReport, Miss
from razz_trainer.activities.exam.words import exam_title
from razz_trainer.study.course.exam import EXAM_ROUNDS
from razz_trainer.text.language import _
from razz_ui.design import palette
from razz_ui.design.scale import Gap, TypeSize

_STYLE = f"""
body {{ font-size: {TypeSize.CAPTION}px; color: {palette.PRINT_INK}; }}
h1 {{ font-size: {TypeSize.TITLE}px; margin: 0; }}
h2 {{ font-size: {TypeSize.LEAD}px; margin: {Gap.WIDE}px 0 {Gap.SMALL}px 0; }}
p {{ margin: {Gap.SMALL}px 0; }}
td {{ padding: {Gap.SMALL}px {Gap.MEDIUM}px; }}
.quiet {{ color: {palette.PRINT_MUTED}; }}
.result {{ font-size: {TypeSize.HEADING}px; font-weight: bold; margin-top: {Gap.LARGE}px; }}
.question {{ font-weight: bold; margin-top: {Gap.LARGE}px; }}
.table {{ color: {palette.PRINT_MUTED}; margin-left: {Gap.WIDE}px; }}
"""


def exam_document(report: ExamReport, misses: Sequence[Miss], name: str) -> QTextDocument:
    parts = [
        '<p class="quiet">Razz Trainer</p>',
        f"<h1>{escape(exam_title())}</h1>",
        f'<p class="result">{escape(name)}</p>' if name else "",
        f'<p class="result">{escape(report.verdict)} · {escape(report.score)}</p>',
        f'<p class="quiet">{escape(report.details)}</p>',
        _heading(_("By skill")),
        _skills(report),
        _heading(_("The misses")) if misses else "",
        *map(_miss, misses),
    ]
    document = QTextDocument()
    document.setDefaultStyleSheet(_STYLE)
    document.setHtml(f"<body>{''.join(parts)}</body>")
    document.setMetaInformation(QTextDocument.MetaInformation.DocumentTitle, exam_title())
    return document


def _heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def _skills(report: ExamReport) -> str:
    rows = []
    for number, (title, results) in enumerate(report.skills):
        ground = palette.PRINT_PAPER if number % 2 else palette.PRINT_STRIPE
        figure = score(sum(results), EXAM_ROUNDS)
        cells = f'<td>{escape(title)}</td><td align="right">{escape(figure)}</td>'
        rows.append(f'<tr bgcolor="{ground}">{cells}</tr>')
    return f'<table width="100%" cellspacing="0">{"".join(rows)}</table>'


def _miss(miss: Miss) -> str:
    prompt, *table = (escape(line).replace("  ", "&emsp;·&emsp;") for line in miss.question)
    return (
        f'<p class="question">{miss.number}. {escape(miss.skill)}: {prompt}</p>'
        f'<p class="table">{"<br>".join(table)}</p>'
        f"<p>{escape(miss.answer)}</p><p><i>{escape(miss.mistake)}</i></p>"
    )
