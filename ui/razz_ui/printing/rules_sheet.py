"""Lay the rules out on one page, black on white."""

from bisect import bisect_left
from collections.abc import Sequence
from html import escape

from PySide6.QtGui import QFont, QGuiApplication, QPageSize, QTextDocument

from razz_trainer.activities.reference.entry import RankedLow
from razz_trainer.activities.reference.sheet import Sheet, SheetBox, sheet
from razz_ui.design import palette
from razz_ui.design.controls import unbroken

# Qt takes font sizes in whole pixels, so the page is laid out large and scaled to the paper.
_PAGE_WIDTH = 2400
_MARGIN = 150
_TEXT_SIZES = range(43, 15, -1)
_CHART_ROWS = 8


def sheet_document(paper: QPageSize) -> QTextDocument:
    """The sheet, in the largest text that fits one page of this paper."""
    content = sheet()
    document = QTextDocument()
    document.setUseDesignMetrics(True)
    font = QGuiApplication.font()
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    document.setDefaultFont(font)
    document.setDocumentMargin(_MARGIN)
    shape = paper.sizePoints().toSizeF()
    document.setPageSize(shape * (_PAGE_WIDTH / shape.width()))

    def fits(size: int) -> bool:
        document.setDefaultStyleSheet(_style(size))
        document.setHtml(_html(content))
        return document.pageCount() == 1

    fits(_TEXT_SIZES[bisect_left(_TEXT_SIZES, True, hi=len(_TEXT_SIZES) - 1, key=fits)])
    document.setMetaInformation(QTextDocument.MetaInformation.DocumentTitle, content.title)
    return document


def _style(size: int) -> str:
    """The sheet's CSS for a text size in pixels, with the other lengths in proportion to it."""

    def px(ems: float) -> str:
        return f"{round(ems * size)}px"

    return f"""
        p, td {{ color: {palette.PRINT_INK}; font-size: {size}px; margin: 0; }}
        table {{ border-collapse: collapse; }}
        .title {{ font-size: {px(2.7)}; font-weight: 700; }}
        .suits {{ font-size: {px(2)}; }}
        .lead {{ margin-top: {px(0.1)}; }}
        .point {{ margin-top: {px(0.35)}; }}
        .footer {{ font-size: {px(0.78)}; margin-top: {px(1.2)}; }}
        td.heading {{ font-size: {px(1.25)}; font-weight: 700; padding: {px(1.4)} 0 {px(0.15)} 0;
            border-bottom: 4px solid {palette.PRINT_INK}; }}
        td.street {{ font-weight: 700; padding: {px(1.4)} 0 {px(0.3)} 0;
            border-bottom: 4px solid {palette.PRINT_INK}; }}
        td.points {{ padding-top: {px(0.35)}; }}
        td.fact {{ padding: {px(0.3)} 0; border-bottom: 1px solid {palette.PRINT_INK}; }}
        td.place {{ font-size: {px(0.68)}; padding: {px(0.6)} {px(0.3)} 0 0; }}
        td.low {{ font-size: {px(0.88)}; font-weight: 600; padding-top: {px(0.4)};
            white-space: nowrap; }}
    """


def _html(content: Sheet) -> str:
    title = f'<td class="title">{escape(content.title)}</td>'
    suits = '<td class="suits" align="right" valign="middle">♠ ♥ ♦ ♣</td>'
    return (
        _table([title + suits])
        + f'<p class="lead">{escape(content.lead)}</p>'
        + _streets(content.streets)
        + _boxes(content.boxes)
        + _table([_heading(content.chart_title, "100%")])
        + _chart(content.chart)
        + f'<p class="footer">{escape(content.footer)}</p>'
    )


def _streets(table: Sequence[Sequence[str]]) -> str:
    heading, *facts = table
    rows = ["".join(f'<td class="street">{escape(cell)}</td>' for cell in heading)]
    for name, *cells in facts:
        cells = [f"<b>{escape(name)}</b>", *map(escape, cells)]
        rows.append("".join(f'<td class="fact">{cell}</td>' for cell in cells))
    return _table(rows)


def _boxes(boxes: Sequence[SheetBox]) -> str:
    gutter = '<td width="4%"></td>'
    rows = []
    for pair in zip(boxes[::2], boxes[1::2], strict=True):
        rows.append(gutter.join(_heading(box.title, "48%") for box in pair))
        rows.append(gutter.join(map(_points, pair)))
    return _table(rows)


def _points(box: SheetBox) -> str:
    points = (
        f'<p class="point"><b>{escape(start)}</b> {escape(unbroken(rest))}</p>'
        for start, rest in box.points
    )
    return f'<td class="points">{"".join(points)}</td>'


def _chart(lows: Sequence[RankedLow]) -> str:
    cells = [
        f'<td class="place" align="right">{low.place}.</td><td class="low">{low.label}</td>'
        for low in lows
    ]
    return _table(["".join(cells[line::_CHART_ROWS]) for line in range(_CHART_ROWS)])


def _heading(title: str, width: str) -> str:
    return f'<td class="heading" width="{width}">{escape(title)}</td>'


def _table(rows: Sequence[str]) -> str:
    return f'<table width="100%" cellspacing="0"><tr>{"</tr><tr>".join(rows)}</tr></table>'
