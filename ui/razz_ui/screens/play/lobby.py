"""The form that sets a practice table up."""

from collections.abc import Callable
from dataclasses import replace
from typing import Self

from PySide6.QtWidgets import QFrame, QLayout, QLineEdit

from razz_trainer.activities.forms import FormError
from razz_trainer.activities.play import words
from razz_trainer.activities.play.lobby import Lobby, opponent_names
from razz_trainer.activities.play.set_deals import DealKind
from razz_trainer.activities.play.table_setup import (
    AMOUNTS,
    LINE_UP,
    PRESETS,
    TableSetup,
    setup_from_form,
)
from razz_trainer.rules.house import HOUSES
from razz_trainer.rules.stakes import FEWEST_SEATS, MOST_SEATS
from razz_trainer.text.amounts import respelled
from razz_trainer.text.bots import bot_summary
from razz_trainer.text.language import _
from razz_trainer.text.names import house_name
from razz_ui.design.boxes import STRETCH, Item, Sides, centred_page, column, grid, row
from razz_ui.design.controls import (
    Button,
    Choices,
    announce,
    caption,
    drop_down,
    label,
    select,
    set_tone,
    show_text,
)
from razz_ui.design.key_button import ENTER, KeyButton
from razz_ui.design.scale import Gap
from razz_ui.design.tiles import Tile
from razz_ui.shell.context import Context
from razz_ui.shell.page import ESCAPE, Page

_CUSTOM = "custom"


def deal_choices() -> dict[str, str]:
    return {kind.value: words.deal_name(kind.value) for kind in DealKind}


class PlayLobby(Page):
    def __init__(
        self,
        context: Context,
        lobby: Lobby,
        on_sit: Callable[[TableSetup], object],
        on_back: Callable[[], object],
    ) -> None:
        super().__init__(context)
        self._lobby, self._on_sit = lobby, on_sit
        self.deal_button = KeyButton(_("Deal me in"), ENTER, self._sit, "accent")
        self.back_button = Button(_("Back to the table"), on_back, "quiet")
        self.back_button.hide()
        self.defaults_button = Button(_("Use the defaults"), self._reset, "quiet")
        self.problem = label(wrap=True)
        set_tone(self.problem, "bad")
        self._all_time = label(role="small")
        self.leaving = label(role="small", wrap=True)

        tiles = row(gap=Gap.LARGE)
        tiles.addWidget(self._players_tile(), 1)
        tiles.addLayout(column(self._stakes_tile(), self._rules_tile(), gap=Gap.LARGE), 1)
        notes = column(self.problem, self.leaving, gap=Gap.NONE)
        footer = row(self.defaults_button, notes, self.back_button, self.deal_button, gap=Gap.LARGE)
        footer.setStretch(1, 1)
        heading = row(label(_("Set up a table"), "title"), STRETCH, self._all_time)
        self.setLayout(centred_page(column(heading, tiles, footer, gap=Gap.LARGE)))
        self.fill(lobby.last_setup)

    def _players_tile(self) -> QFrame:
        counts = {count: str(count) for count in range(FEWEST_SEATS, MOST_SEATS + 1)}
        self.seats = Choices(_("Seats"), counts, lambda count: self._describe())
        bots = opponent_names()
        self.opponents = [
            drop_down(_("Opponent {number}").format(number=number + 1), bots)
            for number in range(len(LINE_UP))
        ]
        places, legend = grid(), grid(gap=Gap.SMALL)
        for number, box in enumerate(self.opponents):
            policy = box.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            box.setSizePolicy(policy)
            places.addWidget(box, *divmod(number, 2))
        for number, (key, name) in enumerate(bots.items()):
            legend.addLayout(row(label(name, "caption"), margins=Sides(right=Gap.LARGE)), number, 0)
            legend.addWidget(label(bot_summary(key), "small", wrap=True), number, 1)
        legend.setColumnStretch(1, 1)
        return _tile(
            _section(_("Seats"), self.seats),
            _section(_("Opponents, from your left"), places),
            legend,
        )

    def _stakes_tile(self) -> QFrame:
        presets = {key: words.preset_name(key) for key in PRESETS} | {_CUSTOM: _("Custom")}
        self.presets = Choices(_("Stakes"), presets, self._choose_preset)
        self._about_stakes = label(role="small", wrap=True)
        self.amounts = {name: QLineEdit() for name in AMOUNTS}
        fields = row()
        for name, field in self.amounts.items():
            field.setAccessibleName(words.amount_name(name))
            field.setMaxLength(20)
            field.textEdited.connect(self._describe)
            fields.addLayout(
                column(label(words.amount_name(name), "small"), field, gap=Gap.SMALL), 1
            )
        return _tile(_section(_("Stakes"), self.presets, fields, self._about_stakes))

    def _rules_tile(self) -> QFrame:
        houses = {key: house_name(key) for key in HOUSES}
        self.house = Choices(_("House rules"), houses, lambda key: self._describe())
        self._about_house = label(role="small", wrap=True)
        self.deal = drop_down(_("Deal me"), deal_choices())
        self.deal.activated.connect(self._describe)
        self._about_deal = label(role="small", wrap=True)
        deal = row(caption(_("Deal me")), self.deal, gap=Gap.LARGE)
        deal.setStretch(1, 1)
        return _tile(
            _section(_("House rules"), self.house, self._about_house),
            column(deal, self._about_deal),
        )

    def fill(self, setup: TableSetup) -> None:
        self.seats.select(len(setup.opponents) + 1)
        line_up = setup.opponents + LINE_UP[len(setup.opponents) :]
        for box, bot in zip(self.opponents, line_up, strict=True):
            select(box, bot)
        for name, text in setup.amounts().items():
            self.amounts[name].setText(text)
        self.house.select(setup.house)
        select(self.deal, setup.deal.value)
        self._describe()

    def take_over(self, old: Self) -> None:
        self.seats.select(old.seats.value())
        self.house.select(old.house.value())
        for box, chosen in zip(
            (*self.opponents, self.deal), (*old.opponents, old.deal), strict=True
        ):
            select(box, chosen.currentData())
        for name, text in old._typed().items():
            self.amounts[name].setText(respelled(text))
        self._describe()

    def refresh(self) -> None:
        self._all_time.setText(self._lobby.all_time_result())

    def press(self, key: str) -> None:
        if key == ENTER:
            self.deal_button.click()
        elif key == ESCAPE and self.back_button.isVisible():
            self.back_button.click()

    def _reset(self) -> None:
        self.fill(TableSetup())

    def _preset_amounts(self, preset: str) -> dict[str, str]:
        amounts = replace(TableSetup(), stakes=PRESETS[preset]).amounts()
        del amounts["stack"]
        return amounts

    def _choose_preset(self, preset: str) -> None:
        if preset == _CUSTOM:
            self._about_stakes.setText(_("Type any amounts, whole or with two decimals."))
            self.amounts[AMOUNTS[0]].setFocus()
            self.amounts[AMOUNTS[0]].selectAll()
            return
        for name, text in self._preset_amounts(preset).items():
            self.amounts[name].setText(text)
        self._describe()

    def _typed(self) -> dict[str, str]:
        return {name: field.text() for name, field in self.amounts.items()}

    def _describe(self) -> None:
        """Update the form's captions and visible fields to match its values."""
        for number, box in enumerate(self.opponents):
            box.setVisible(number < self.seats.value() - 1)
        typed = self._typed().items()
        preset = next((key for key in PRESETS if self._preset_amounts(key).items() <= typed), None)
        self.presets.select(preset or _CUSTOM)
        custom = _("Type any amounts, whole or with two decimals.")
        self._about_stakes.setText(words.preset_summary(preset) if preset else custom)
        self._about_house.setText(words.house_summary(self.house.value()))
        about = words.deal_summary(self.deal.currentData())
        if DealKind(self.deal.currentData()) is not DealKind.ANY:
            about = f"{about} {words.deal_terms(self.deal.currentData())}"
        self._about_deal.setText(about)
        show_text(self.problem, "")
        for field in self.amounts.values():
            set_tone(field, "")

    def _sit(self) -> None:
        opponents = [box.currentData() for box in self.opponents[: self.seats.value() - 1]]
        deal = DealKind(self.deal.currentData())
        try:
            setup = setup_from_form(opponents, self._typed(), self.house.value(), deal)
        except FormError as error:
            show_text(self.problem, str(error))
            announce(self, str(error))
            if error.field:
                set_tone(self.amounts[error.field], "bad")
                self.amounts[error.field].setFocus()
            return
        self._on_sit(setup)


def _section(title: str, *items: Item) -> QLayout:
    return column(caption(title), *items)


def _tile(*sections: QLayout) -> QFrame:
    return Tile(*sections, STRETCH, gap=Gap.LARGE)
