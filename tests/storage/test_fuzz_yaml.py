from functools import partial

import pytest

from tests.storage.fuzz_yaml import TRIALS
from tests.support.mutation import faults


@pytest.mark.parametrize(("kind", "trials"), [("scenario", 25), ("library", 12), ("duel", 100)])
def test_a_damaged_file_is_refused_in_words_or_played(tmp_path, kind, trials):
    found = faults(partial(TRIALS[kind], tmp_path), range(trials))
    assert not found, "\n".join(found.values())
