"""A designer's own text, such as a name or a briefing."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Words:
    """One text for each language code. The code "" stands for every language."""

    versions: tuple[tuple[str, str], ...] = ()

    @staticmethod
    def of(text: str) -> "Words":
        return Words((("", text),))

    def __bool__(self) -> bool:
        return bool(self.versions)

    def numbered(self, number: int) -> "Words":
        return Words(tuple((language, f"{text}\u00a0{number}") for language, text in self.versions))

    def in_language(self, language: str) -> str:
        """The text in that language, else in English, else as first written."""
        texts = dict(self.versions)
        return texts.get(language) or texts.get("en") or next(iter(texts.values()), "")
