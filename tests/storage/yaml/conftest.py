import pytest

from game.storage.problems import FileError
from game.storage.yaml import Node, parse, read_yaml
from game.text.translator import translator


@pytest.fixture
def load(tmp_path):
    """Reads text or bytes as a file."""

    def load(content, kind=Node, **options):
        path = tmp_path / "sheet.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return parse(read_yaml(path), kind, **options)

    return load


@pytest.fixture
def faults(load):
    """The problems of a wrong file, each as "line: cause remedy"."""

    def faults(content, kind=Node, **options):
        with pytest.raises(FileError) as caught:
            load(content, kind, **options)
        say = translator("en")
        return [f"{problem.line}: {say(problem.cause)} {say(problem.remedy)}" for problem in caught.value.problems]

    return faults
