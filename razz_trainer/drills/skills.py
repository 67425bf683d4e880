"""Every drill, by the key that is stored and typed, in the order of the course."""

from importlib import import_module

from razz_trainer.drills.skill import LEVELS, Skill

__all__ = ["LEVELS", "SKILLS", "Skill"]

# WHILE THE DRILLS ARE BEING WRITTEN: one that does not import yet is left out.
_ORDER = [
    "best_five",
    "name_low",
    "order_lows",
    "winning_low",
    "bring_in",
    "first_actor",
    "open_actions",
    "to_call",
    "count_pot",
    "reopening",
    "next_card",
    "show_order",
    "side_pots",
    "odd_chip",
    "irregularity",
    "best_possible",
    "ahead_or_behind",
    "folded_cards",
    "live_outs",
    "pot_odds",
    "deal_a_hand",
    "spot_the_error",
]
SKILLS: dict[str, Skill] = {}
for _name in _ORDER:
    try:
        _skill = getattr(
            import_module(f"razz_trainer.drills.{_name}"), _name.title().replace("_", "")
        )()
        SKILLS[_skill.key] = _skill
    except Exception:
        pass
