"""Synthesise the sounds in resources/razz_resources/sounds. Run it after changing one."""

import struct
import wave
from math import cos, exp, pi, sin
from pathlib import Path
from random import Random

SOUNDS = Path(__file__).parent.parent / "resources" / "razz_resources" / "sounds"
RATE = 44100
# A clay chip rings at a few unrelated pitches: hertz, strength, and seconds to die away.
CHIP_MODES = ((2150, 0.6, 0.006), (3480, 1.0, 0.008), (5230, 0.7, 0.005), (7400, 0.3, 0.003))

Samples = list[float]


def hiss(rng: Random, seconds: float, pitch: float, width: float) -> Samples:
    """Noise in a band of `width` hertz around `pitch`, with a peak of 1."""
    radius = exp(-pi * width / RATE)
    pull = 2 * radius * cos(2 * pi * pitch / RATE)
    rung = [0.0, 0.0]
    for _ in range(round(seconds * RATE)):
        rung.append(rng.uniform(-1, 1) + pull * rung[-1] - radius**2 * rung[-2])
    return scaled([late - early for early, late in zip(rung, rung[2:], strict=False)], 1)


def ring(pitch: float, decay: float) -> Samples:
    moments = (n / RATE for n in range(round(7 * decay * RATE)))
    return [sin(2 * pi * pitch * t) * exp(-t / decay) for t in moments]


def slide(rng: Random, seconds: float, pitch: float) -> Samples:
    """Something drawn over felt: a hiss that swells and fades."""
    noise = hiss(rng, seconds, pitch, width=pitch)
    return [each * sin(pi * (n / len(noise)) ** 0.7) ** 2 for n, each in enumerate(noise)]


def tap(rng: Random, pitch: float, decay: float) -> Samples:
    noise = hiss(rng, 7 * decay, pitch, width=pitch)
    return [each * exp(-n / RATE / decay) for n, each in enumerate(noise)]


def card(rng: Random) -> Samples:
    return mix(
        (0, 0.55, slide(rng, 0.085, rng.uniform(2300, 2900))),
        (0.055, 1, tap(rng, 1500, 0.005)),
        (0.055, 0.3, ring(190, 0.009)),
    )


def chip(rng: Random) -> Samples:
    tuning = rng.uniform(0.93, 1.07)
    modes = [(0, strength, ring(pitch * tuning, decay)) for pitch, strength, decay in CHIP_MODES]
    return mix(*modes, (0, 1.4, tap(rng, 4000, 0.0015)), (0, 0.3, ring(320, 0.006)))


def clatter(rng: Random, chips: int, seconds: float) -> Samples:
    """Chips that land one after another, each softer than the last."""
    step = seconds / chips
    return mix(
        *((step * (n + rng.uniform(0, 0.6)), 1 - n / (chips + 1), chip(rng)) for n in range(chips))
    )


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part has its start in seconds, and its strength."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, strength, samples in parts:
        for n, sample in enumerate(samples, round(start * RATE)):
            mixed[n] += strength * sample
    return mixed


def scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [gain * sample for sample in samples]


def sounds(rng: Random) -> dict[str, Samples]:
    cards = [(0.07 * n, rng.uniform(0.7, 1), card(rng)) for n in range(4)]
    return {
        "card": scaled(card(rng), 0.16),
        "deal": scaled(mix(*cards), 0.14),
        "fold": scaled(slide(rng, 0.17, 1500), 0.08),
        "chip": scaled(clatter(rng, 3, 0.11), 0.2),
        "gather": scaled(
            mix((0, 1, slide(rng, 0.2, 900)), (0.05, 0.6, clatter(rng, 4, 0.16))), 0.1
        ),
        "pot": scaled(mix((0, 0.7, slide(rng, 0.3, 900)), (0.08, 1, clatter(rng, 11, 0.4))), 0.2),
    }


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for name, samples in sounds(Random(1)).items():
        with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", round(32767 * each)) for each in samples))


if __name__ == "__main__":
    main()
