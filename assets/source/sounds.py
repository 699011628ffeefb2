"""Synthesises the sound effects and the ambiences into assets/sounds. Every run writes the same files."""

import wave
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Signal: TypeAlias = NDArray[np.float64]

RATE = 22_050
LOOP_SECONDS = 16
LOOP_RATE = RATE // 2
FOLDER = Path(__file__).resolve().parents[1] / "sounds"

# A church bell's partials (hum, prime, minor third, fifth, nominal and above): ratio, level, seconds to fade.
BELL_PARTIALS = (
    (0.5, 0.35, 2.2),
    (1.0, 0.5, 1.5),
    (1.19, 0.75, 1.2),
    (1.5, 0.25, 0.8),
    (2.0, 1.0, 0.9),
    (2.51, 0.3, 0.45),
    (2.66, 0.25, 0.4),
    (3.01, 0.55, 0.45),
    (4.17, 0.4, 0.28),
    (5.43, 0.24, 0.17),
    (6.8, 0.15, 0.11),
    (8.2, 0.09, 0.07),
)


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def mix(parts: Iterable[tuple[float, Signal]]) -> Signal:
    """The sum of signals, each starting at its own second."""
    placed = [(round(start * RATE), signal) for start, signal in parts]
    total = np.zeros(max(start + len(signal) for start, signal in placed))
    for start, signal in placed:
        total[start : start + len(signal)] += signal
    return total


def together(*signals: Signal) -> Signal:
    return mix((0, signal) for signal in signals)


def struck(fade: float, attack: float = 0.001) -> Signal:
    """An envelope that rises at once, then falls by a factor of e every `fade` seconds until it is inaudible."""
    t = clock(7 * fade)
    return np.asarray((1 - np.exp(-t / attack)) * np.exp(-t / fade))


def swell(seconds: float) -> Signal:
    return np.sin(np.pi * clock(seconds) / seconds) ** 2


def tone(envelope: Signal, pitch: float, end_pitch: float | None = None, harmonics: int = 1) -> Signal:
    phase = 2 * np.pi * np.cumsum(np.geomspace(pitch, end_pitch or pitch, len(envelope))) / RATE
    return envelope * together(*(np.sin(n * phase) / n**1.4 for n in range(1, harmonics + 1)))


def hiss(envelope: Signal, pitch: float, octaves: float = 0.8) -> Signal:
    """Noise in a band about a pitch."""
    white = np.random.default_rng(round(pitch)).standard_normal(len(envelope))
    frequencies = np.fft.rfftfreq(len(white), 1 / RATE) + 1
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-((np.log2(frequencies / pitch) / octaves) ** 2)), len(white))
    return envelope * band * 0.5 / float(band.std())


def knock(pitch: float, fade: float) -> Signal:
    """Something hard and dull, such as wood or stone."""
    modes = (tone(struck(fade / ratio), pitch * ratio) / ratio for ratio in (1, 1.58, 2.31))
    return together(*modes, hiss(struck(fade / 2), pitch * 1.7))


def clang(pitch: float, fade: float) -> Signal:
    return together(*(tone(struck(fade / ratio**0.6), pitch * ratio) / ratio for ratio in (1, 1.47, 2.09, 2.76, 3.9)))


def thud(pitch: float, fade: float) -> Signal:
    return together(tone(struck(fade, 0.003), pitch, pitch * 0.4), 0.7 * hiss(struck(fade * 0.6), pitch * 3, 1.2))


def creak(seconds: float, rate: float, end_rate: float, pitch: float) -> Signal:
    """A hinge sticks and slips: a run of tiny knocks, so many a second."""
    slips = np.cumsum(np.geomspace(rate, end_rate, len(clock(seconds))) * (1 + 0.2 * np.sin(31 * clock(seconds))))
    pulses = np.diff(np.floor(slips / RATE), prepend=0) * swell(seconds)
    return np.asarray(np.convolve(pulses, knock(pitch, 0.007)), np.float64)


def horn(semitones: int, seconds: float) -> Signal:
    """A held note, counted from the A below middle C."""
    t, pitch = clock(seconds), 220 * 2 ** (semitones / 12)
    envelope = (1 - np.exp(-t / 0.025)) * (1 - t / seconds) ** 0.8
    return tone(envelope, pitch, harmonics=7) + 0.5 * tone(envelope, pitch * 1.004, harmonics=4)


def in_a_vault(signal: Signal, fade: float = 0.1, wet: float = 0.3) -> Signal:
    response = hiss(struck(fade, 0.015), 900, 2.5)
    length = len(signal) + len(response)
    echo = np.fft.irfft(np.fft.rfft(signal, length) * np.fft.rfft(response, length), length)
    return together(signal, echo * wet * float(np.abs(signal).max() / np.abs(echo).max()))


def bell() -> Signal:
    # No bell is quite round, so each partial is two close pitches that beat.
    partials = [
        level * share * tone(struck(fade, 0.002), 185 * ratio + beat)
        for ratio, level, fade in BELL_PARTIALS
        for share, beat in ((1, 0), (0.4, 0.8 + 0.45 * ratio))
    ]
    stroke = together(*partials, 0.9 * hiss(struck(0.015), 1400, 1.2))
    peal = in_a_vault(mix([(0, stroke), (1.0, 0.85 * stroke), (2.0, stroke)]), 0.3, 0.2)
    t = clock(6)
    return peal[: len(t)] * np.clip((6 - t) / 2.5, 0, 1)


def dice() -> Signal:
    clacks = ((0, 1.0, 1750), (0.034, 0.55, 2300), (0.081, 0.35, 1980))
    return together(0.6 * knock(330, 0.014), mix((at, level * knock(pitch, 0.006)) for at, level, pitch in clacks))


def step() -> Signal:
    return mix([(0, thud(190, 0.02)), (0.03, 0.2 * hiss(struck(0.018, 0.006), 1700))])


def door() -> Signal:
    return in_a_vault(
        mix([(0, 0.6 * clang(950, 0.015)), (0.05, 0.5 * creak(0.45, 45, 130, 520)), (0.5, thud(110, 0.05))])
    )


def blow() -> Signal:
    return in_a_vault(
        mix([(0, 0.2 * hiss(swell(0.08), 1500)), (0.06, thud(170, 0.05)), (0.06, 0.6 * knock(620, 0.02))])
    )


def block() -> Signal:
    return in_a_vault(together(clang(830, 0.1), 0.8 * knock(260, 0.03), hiss(struck(0.008), 3600)))


def arrow() -> Signal:
    string = tone(struck(0.035), 210, 170, harmonics=6)
    return mix([(0, string), (0.02, 0.35 * hiss(swell(0.24), 2900, 0.5)), (0.25, 0.6 * knock(380, 0.018))])


def gunshot() -> Signal:
    """The lock snaps, and then the powder catches."""
    report = together(1.4 * hiss(struck(0.02, 0.0003), 1900, 1.8), hiss(struck(0.07), 480, 1.4), thud(150, 0.05))
    return in_a_vault(mix([(0, 0.15 * clang(1700, 0.008)), (0.04, np.tanh(1.5 * report))]), 0.16, 0.35)


def crackle(seconds: float, sparks: int) -> Signal:
    chance = np.random.default_rng(sparks)
    moments = chance.uniform(0, seconds, sparks)
    return mix((at, (1 - at / seconds) * hiss(struck(0.003), chance.uniform(1800, 4200))) for at in moments)


def flame() -> Signal:
    t = clock(1.0)
    breath = (1 - np.exp(-t / 0.07)) * (1 - t) ** 1.2 * (1 + 0.22 * np.sin(2 * np.pi * 17 * t * (1 - 0.3 * t)))
    roar = together(hiss(breath, 210, 1.2), 0.6 * hiss(breath, 760, 1.1), 0.2 * hiss(breath**2, 2800))
    return in_a_vault(mix([(0, roar), (0.15, 0.5 * crackle(0.9, 22))]))


def explosion() -> Signal:
    bang = together(1.5 * thud(95, 0.16), hiss(struck(0.05), 1100, 1.8), 1.3 * hiss(struck(0.28, 0.01), 150, 1.3))
    return in_a_vault(mix([(0, np.tanh(1.3 * bang)), (0.25, 0.16 * crackle(0.9, 16))]), 0.2, 0.3)


def pebble() -> Signal:
    hops = enumerate((0, 0.16, 0.27, 0.345, 0.395))
    return in_a_vault(mix((at, 0.66**hop * knock(2300 + 170 * (hop % 3), 0.006)) for hop, at in hops))


def chest() -> Signal:
    coins = ((0.36 + 0.05 * n, 0.3 * clang(pitch, 0.06)) for n, pitch in enumerate((2100, 2640, 2350, 2790)))
    return in_a_vault(mix([(0, knock(480, 0.018)), (0.05, 0.4 * creak(0.3, 70, 160, 700)), *coins]))


def lever() -> Signal:
    ratchet = ((0.055 * tooth, 0.4 * clang(1050 + 45 * tooth, 0.01)) for tooth in range(5))
    return in_a_vault(mix([*ratchet, (0.3, thud(120, 0.06)), (0.3, 0.5 * clang(310, 0.07))]))


def suspicion() -> Signal:
    """Two notes that rise like a question."""
    return in_a_vault(mix([(0, tone(struck(0.06, 0.008), 330, harmonics=3)), (0.13, tone(swell(0.26), 392, 494, 3))]))


def alert() -> Signal:
    """A stab on a tritone."""
    return in_a_vault(mix([(0, horn(7, 0.1)), (0.09, horn(13, 0.45)), (0.09, horn(19, 0.45)), (0.09, thud(110, 0.07))]))


def fall() -> Signal:
    armour = ((0.05, 0.16 * clang(1240, 0.03)), (0.21, 0.12 * clang(1530, 0.04)))
    return in_a_vault(mix([(0, 0.7 * thud(140, 0.05)), (0.16, thud(100, 0.08)), *armour]))


def potion() -> Signal:
    bubbles = ((0.085 * n, tone(struck(0.02, 0.004), 300 + 70 * n, 900 + 160 * n)) for n in range(4))
    sparkle = ((0.34 + 0.06 * n, 0.3 * tone(struck(0.1), pitch)) for n, pitch in enumerate((1175, 1480, 1760)))
    return in_a_vault(mix([*bubbles, *sparkle]))


def victory() -> Signal:
    call = ((0.15 * beat, horn(note, 0.2)) for beat, note in enumerate((0, 5, 9)))
    return in_a_vault(mix([*call, *((0.48, 0.6 * horn(note, 1.4)) for note in (-7, 5, 9, 12, 17))]), 0.18)


def defeat() -> Signal:
    lament = ((0.38 * beat, horn(note, 0.5)) for beat, note in enumerate((0, -2, -4)))
    return in_a_vault(mix([*lament, *((1.14, 0.6 * horn(note, 1.5)) for note in (-12, -7, -4, 0))]), 0.18)


def click() -> Signal:
    return knock(1150, 0.006)


def wrapped(signal: Signal) -> Signal:
    """Exactly one loop long: whatever rings on past the end is heard at the start, so there is no seam."""
    length = LOOP_SECONDS * RATE
    return np.asarray(np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0))


def tide(turns: int, phase: float = 0) -> Signal:
    """Rises from 0 to 1 and falls back, a whole number of times in a loop."""
    return 0.5 - 0.5 * np.cos(2 * np.pi * (turns * clock(LOOP_SECONDS) / LOOP_SECONDS + phase))


def drone(envelope: Signal, pitch: float, harmonics: int) -> Signal:
    """Tuned to a whole number of cycles in a loop."""
    return tone(envelope, round(pitch * LOOP_SECONDS) / LOOP_SECONDS, harmonics=harmonics)


def infiltration() -> Signal:
    """A draught in a cellar, over a low fifth, and water dripping somewhere."""
    draught = together(hiss(0.4 + 0.6 * tide(1), 170, 1.0), 0.3 * hiss(tide(2, 0.3) * tide(1, 0.6), 520, 0.35))
    hum = together(
        drone(0.6 + 0.4 * tide(2), 55, 4), drone(0.5 * tide(1, 0.4), 82.4, 3), drone(0.2 * tide(3), 110.3, 2)
    )
    drips = ((1.9, 1.0, 1050), (6.3, 0.5, 1320), (7.1, 0.3, 880), (12.4, 0.7, 1180))
    water = mix((at, level * tone(struck(0.012), pitch, pitch * 1.7)) for at, level, pitch in drips)
    return wrapped(together(0.5 * draught, 0.3 * hum, 0.55 * in_a_vault(water, 0.35, 0.4)))


def combat() -> Signal:
    """Far war drums, eight bars of them, under a drone that leans on a semitone."""
    bar, fill = (
        ((0, 1.0, 105), (0.75, 0.5, 125), (1.0, 0.8, 105), (1.5, 0.4, 170)),
        ((1.75, 0.5, 190), (1.875, 0.4, 150)),
    )
    strokes = (
        (2 * number + at, level * thud(pitch, 0.09))
        for number in range(LOOP_SECONDS // 2)
        for at, level, pitch in (bar + fill if number % 4 == 3 else bar)
    )
    strings = together(
        drone(0.7 + 0.3 * tide(4), 55, 9), drone(0.5 * tide(1) ** 2, 164.8, 6), drone(0.4 * tide(1, 0.5) ** 2, 174.6, 6)
    )
    return wrapped(together(in_a_vault(mix(strokes), 0.25, 0.35), 0.2 * strings, 0.06 * hiss(tide(2), 420, 1.0)))


# The level of each one's peak: the oftener it is heard, the quieter it is.
PEAKS: dict[Callable[[], Signal], float] = {
    bell: 0.6,
    dice: 0.3,
    step: 0.12,
    door: 0.3,
    blow: 0.42,
    block: 0.32,
    arrow: 0.3,
    gunshot: 0.46,
    flame: 0.4,
    explosion: 0.58,
    pebble: 0.28,
    chest: 0.3,
    lever: 0.34,
    suspicion: 0.2,
    alert: 0.34,
    fall: 0.4,
    potion: 0.24,
    victory: 0.4,
    defeat: 0.38,
    click: 0.14,
}
LOOP_PEAKS: dict[Callable[[], Signal], float] = {infiltration: 0.11, combat: 0.2}


def mastered(signal: Signal, peak: float) -> NDArray[np.int16]:
    """Cut the inaudible tail, start and end at zero so that nothing clicks, and set the level."""
    loudest = np.abs(signal).max()
    signal = signal[: np.flatnonzero(np.abs(signal) > loudest / 1000)[-1]]
    t = np.arange(len(signal)) / RATE
    faded = signal * np.clip(np.minimum(t / 0.0005, t[::-1] / 0.01), 0, 1)
    return np.asarray(np.round(faded * peak * 32767 / np.abs(faded).max()), np.int16)


def mastered_loop(signal: Signal, peak: float) -> NDArray[np.int16]:
    """Halve the rate, and start where it is stillest: the mixer resamples a file as if silence lay round it."""
    length = LOOP_SECONDS * LOOP_RATE
    halved = np.fft.irfft(np.fft.rfft(signal - signal.mean())[: length // 2], length)
    stillest = int(np.convolve(halved**2, np.ones(9), "valid").argmin()) + 4
    return np.asarray(np.round(np.roll(halved, -stillest) * peak * 32767 / np.abs(halved).max()), np.int16)


def write(name: str, samples: NDArray[np.int16], rate: int) -> None:
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(samples.tobytes())


def main() -> None:
    for effect, peak in PEAKS.items():
        write(effect.__name__, mastered(effect(), peak), RATE)
    for loop, peak in LOOP_PEAKS.items():
        write(loop.__name__, mastered_loop(loop(), peak), LOOP_RATE)


if __name__ == "__main__":
    main()
