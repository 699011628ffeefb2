"""A crowded screen, in long French."""

from game.ui.hud import Decision, Prompt
from game.view.dice import DieLook, FaceLook
from game.view.message import Joined, Tone, Toned
from game.view.panels import Badge, Billing, Countdown, FigureCard, Forecast, Gauge, Goal, Note, Slot, Stat, Track, Turn
from game.view.stage import Portrait

HERO, FOE = Portrait("wizard-face", 0), Portrait("barbute", 1)
DIE = DieLook("#b3262e", (FaceLook(("broadsword",)),) * 6)
GOALS = (
    Goal("Abaisser le levier qui retient la herse", True, (1, 1)),
    Goal("S’emparer de la relique de sainte Aldegonde", False, (0, 1)),
    Goal("Ramener tous les héros à la poterne", False, (0, 3)),
    Goal("Vider les coffres de la sacristie", False, (10, 12), optional=True),
)
COUNTDOWNS = (
    Countdown("hourglass", "La garde est relevée dans 3 tours", Tone.WARNING),
    Countdown("ringing-bell", "Des renforts arrivent par la grande porte dans 2 tours", Tone.DANGER),
)
CARD = FigureCard(
    HERO,
    "Maëlle la Silencieuse",
    "Voleuse des faubourgs · Joueur 2",
    (Gauge("hearts", "Vie", 4, 6, Tone.DANGER), Gauge("power-lightning", "Points d’action", 12, 20, Tone.FRIEND)),
    (
        Stat("footsteps", "Mouvement", "4"),
        Stat("hidden", "Discrétion", "3"),
        Stat("checked-shield", "Défense", "2"),
        Stat("sprint", "Initiative", "12"),
    ),
    (
        Note("broadsword", "Épée bâtarde", "Un éclair ajoute deux dégâts et repousse la cible d’une case.", (DIE,) * 3),
        Note("checked-shield", "Bouclier de chêne", "Payez un point pour lancer un dé de plus.", (DIE,) * 2),
        Note("hood", "Pas de velours", "Relancez un dé de bruit à chaque déplacement."),
    ),
    (Badge("key", "Clé de la crypte"), Badge("hidden", "Cachée"), Badge("blood", "Blessée")),
)
ACTIONS = (
    Slot("walk", "footsteps", "Se faufiler", "Avancez sans faire de bruit.", 1),
    Slot("run", "sprint", "Courir", cost=1),
    Slot("hide", "hidden", "Se cacher", cost=1, refusal="Il fait trop clair ici pour se cacher."),
    Slot("pebble", "sound-waves", "Lancer un caillou", cost=1),
    Slot("takedown", "death-skull", "Assommer", cost=2, tone=Tone.DANGER),
    Slot("unlock", "padlock", "Déverrouiller", cost=1, tone=Tone.ACCENT),
    Slot("strike", "broadsword", "Frappe puissante", cost=3, tone=Tone.FOE),
    Slot("shoot", "bowman", "Tirer à l’arc", cost=2, tone=Tone.FOE),
    Slot("heal", "hearts", "Soigner", tone=Tone.GOOD),
    Slot("drag", "boot-prints", "Traîner un corps"),
    Slot("wait", "hourglass", "Attendre", tone=Tone.MUTED),
)
TOOLS = (
    Slot("undo", "dodging", "Annuler"),
    Slot("group", "sprint", "Avancer ensemble"),
    Slot("pause", "help", "Pause"),
)
DECISION = Decision("Joueur 2 · Maëlle", "Cliquez sur une case bleue pour vous y faufiler.", HERO)
LOG = tuple(
    Joined((Toned("Maëlle", Tone.FRIEND), f"inflige {damage} dégâts au", Toned("garde du cloître", Tone.FOE)), " ")
    for damage in range(2, 30)
)


def track(count, active=0):
    turns = (
        Turn(f"f{n}", FOE if n % 3 else HERO, f"Figure {n}", count - n, active=n == active, spent=n < active)
        for n in range(count)
    )
    return Track(3, tuple(turns))


def prompt(count):
    question = "Le sergent vous attaque avec quatre dés. Comment voulez-vous vous défendre contre ce coup\u00a0?"
    slots = (
        Slot(
            f"answer{n}",
            "checked-shield",
            "Parer au bouclier" if n % 2 else "Encaisser",
            "Lancez deux dés bleus de plus, puis reculez.",
            n or None,
            "Il vous manque un point d’action." if n == 2 else None,
            portrait=FOE if n == 3 else None,
        )
        for n in range(count)
    )
    return Prompt(Decision("Joueur 2 · Maëlle", question, HERO), tuple(slots), "answer1")


def crowd(hud):
    hud.set_goals("Le Reliquaire de sainte Aldegonde", GOALS, COUNTDOWNS)
    hud.set_card(CARD)
    hud.set_track(track(19, active=2))
    hud.set_actions(ACTIONS, "walk")
    hud.set_decision(DECISION)
    hud.set_billing(Billing("Jet d’attaque", (HERO, "Maëlle"), (FOE, "Arbalétrier du cloître")))
    chances = (0.28, 0.13, 0.16, 0.16, 0.13, 0.1, 0.04)
    hud.set_forecast(Forecast("Chances de dégâts", chances, 3, "43\u00a0% de l’abattre · 2,1 en moyenne"))
    hud.set_log(LOG)
    hud.set_main(Slot("end", "hourglass", "Fin du tour"))
    hud.set_tools(TOOLS, {"group"})
