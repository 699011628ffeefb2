"""The screen of the settings."""

from game.ui.scenes.settings.scene import SettingsScene

__all__ = ["SettingsScene"]
