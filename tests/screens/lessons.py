"""The offer of the first lesson, the page of lessons, and the coach."""

from game.ui.scenes.lessons import offer_first_lesson, start_lesson
from tests.ui.scenes.pupil import lesson


def lessons(usher):
    usher.flow.show_title()
    usher.app.configure(lesson_offered=False)
    offer_first_lesson(usher.app, usher.flow)
    yield "lesson-offer"
    usher.press("cancel")
    usher.press("learn")
    yield "learn"
    start_lesson(usher.flow, lesson("first-steps"))
    usher.rest()
    yield "lesson-order"
    usher.press("lesson_skip")
    yield "lesson-skip"
    start_lesson(usher.flow, lesson("learn-monster-cards"))
    usher.rest()
    yield "lesson-reading"
