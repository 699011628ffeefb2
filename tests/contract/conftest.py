import pytest

from tests.contract.games import played


@pytest.fixture
def game(request):
    return played(*request.param)
