"""The clocks that rooms go by, under the names that PHH wants."""

import re

_IANA = {
    **{"ET": "America/New_York", "CT": "America/Chicago", "MT": "America/Denver"},
    **{"PT": "America/Los_Angeles", "AT": "America/Halifax", "NT": "America/St_Johns"},
    **{"AKT": "America/Anchorage", "HT": "Pacific/Honolulu", "BRT": "America/Sao_Paulo"},
    **{"WET": "Europe/Lisbon", "CET": "Europe/Paris", "EET": "Europe/Helsinki"},
    **{"CEST": "Europe/Paris", "MSK": "Europe/Moscow", "IST": "Asia/Kolkata"},
    **{"CCT": "Asia/Shanghai", "JST": "Asia/Tokyo", "AET": "Australia/Sydney"},
    **{"NZT": "Pacific/Auckland", "UTC": "UTC", "GMT": "Etc/GMT"},
}


def zone_field(zone: str) -> dict[str, object]:
    """PHH's field for a zone: IANA's name if known, as an abbreviation may be ambiguous."""
    if hours := re.fullmatch(r"UTC(-(?:0\d|1[0-2])|\+(?:0\d|1[0-4])):00", zone):
        return {"time_zone": f"Etc/GMT{-int(hours[1]):+}"}  # IANA counts westward
    return {"time_zone": _IANA[zone]} if zone in _IANA else {"time_zone_abbreviation": zone}
