"""The dice: how they look, how a test is read out, and what a roll counts for."""

from game.core.events import Rolled
from game.core.tape import Toss
from game.systems.nephilim.attack_events import Tested
from game.systems.nephilim.d100 import Grade, number_of, read
from game.systems.nephilim.options import Topic
from game.systems.nephilim.order import rolling_initiative
from game.view.cast import named
from game.view.dice import DieLook, FaceLook, Handful, Verdict, pip_die
from game.view.luck import Measure, Roll, Tally
from game.view.message import Joined, Text, Tone, msg

REPLIES = (Topic.DEFENCE_TEST, Topic.GRIP_TEST, Topic.RESISTANCE_TEST)
"""The tests that answer another, and whose dice join it in the tray."""
LEGEND = (
    msg("Two d10 make a number from 01 to 100. It succeeds if it is at most ten times the score."),
    msg("A double is a critical on a success, and a fumble on a failure. The margin is the tens digit."),
)
TESTS: dict[object, Text] = {
    Topic.ATTACK_TEST: msg("Attack"),
    Topic.DEFENCE_TEST: msg("Defence"),
    Topic.SPELL_TEST: msg("Spell"),
    Topic.FIRST_AID_TEST: msg("First aid"),
    Topic.FLEE_TEST: msg("Getting away"),
    Topic.STRUGGLE_TEST: msg("Breaking free"),
    Topic.GRIP_TEST: msg("Holding on"),
    Topic.ORICHALCUM_TEST: msg("Orichalcum"),
    Topic.POISON_TEST: msg("Poison"),
    Topic.RESISTANCE_TEST: msg("Resistance"),
}

_UNITS = tuple(FaceLook(numeral=str(face % 10)) for face in range(1, 11))
_TENS = tuple(FaceLook(numeral=f"{face % 10}0") for face in range(1, 11))
D100 = DieLook("#efe6d0", _TENS), DieLook("#efe6d0", _UNITS)
REPLY_D100 = DieLook("#2a52b8", _TENS), DieLook("#2a52b8", _UNITS)
_D6 = pip_die("#efe6d0")
_STRAY_DIE = DieLook("#b8282c", tuple(FaceLook(numeral=str(face)) for face in range(1, 11)))


def handful(roll: Rolled) -> Handful:
    topic = roll.why.topic
    if topic is Topic.INITIATIVE_ROLL:
        return Handful(msg("Initiative"), (_D6,) * len(roll.faces), roll.faces)
    if topic is Topic.STRAY_ROLL:
        return Handful(msg("Stray bullets"), (_STRAY_DIE,), roll.faces)
    return Handful(TESTS[topic], REPLY_D100 if topic in REPLIES else D100, roll.faces)


def dice_owners(toss: Toss) -> tuple[Text, ...]:
    names = rolling_initiative(toss.state, toss.seat) if toss.why.topic is Topic.INITIATIVE_ROLL else []
    return tuple(named(toss.state, name) for name in names)


def highest_success(score: int) -> str:
    """01 always succeeds, and 100 never does."""
    return f"{max(1, min(99, 10 * score)):02}"


def verdict(test: Tested) -> Verdict:
    reading, topic = test.reading, test.why.topic
    grades: dict[Grade, tuple[Text, Tone]] = {
        Grade.FUMBLE: (msg("Fumble!"), Tone.DANGER),
        Grade.FAILURE: (msg("Failure"), Tone.MUTED),
        Grade.SUCCESS: (msg("Success,\u00a0margin\u00a0{margin}", margin=reading.margin), Tone.GOOD),
        Grade.CRITICAL: (msg("Critical!\u00a0Margin\u00a0{margin}", margin=reading.margin), Tone.ACCENT),
    }
    grade, tone = grades[reading.grade]
    numbers = {"roll": f"{reading.number:02}", "most": highest_success(test.score)}
    roll = msg("{test}: {roll} (max {most}).", test=TESTS[topic], **numbers)
    return Verdict(Joined((roll, grade), " "), tone, beneath=topic in REPLIES)


def luck(roll: Roll) -> list[Tally]:
    """A roll does not know its score, so it is judged as if that were a middling 7."""
    if roll.why.topic is Topic.INITIATIVE_ROLL:
        return [roll.each_die(Measure(msg("Initiative"), "stopwatch"), float)]
    if roll.why.topic in (Topic.STRAY_ROLL, Topic.POISON_TEST):
        return []
    measure = Measure(msg("Rolls of 70 or less"), "archery-target")
    return [roll.together(measure, lambda dice: read(number_of(*dice), 7).succeeds)]
