"""An editor for any dataclass that a YAML file can hold, such as a sheet. It knows no rule system."""

from game.ui.forms.draft import Draft
from game.ui.forms.scene import FormScene

__all__ = ["Draft", "FormScene"]
