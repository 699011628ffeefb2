"""Lessons on screen: their shelf, and the game screen with a coach."""

from game.ui.scenes.lessons.scene import LessonScene, is_a_lesson
from game.ui.scenes.lessons.shelf import LearnScene, offer_first_lesson, start_lesson

__all__ = ["LearnScene", "LessonScene", "is_a_lesson", "offer_first_lesson", "start_lesson"]
