import gc

import pytest

from teach_apriori.data.memory import making_no_garbage


@pytest.mark.parametrize("switch", [gc.disable, gc.enable])
def test_the_garbage_collector_is_left_as_it_was_even_after_ctrl_c(switch):
    switch()
    before = gc.isenabled()
    with pytest.raises(KeyboardInterrupt), making_no_garbage():
        assert not gc.isenabled()
        raise KeyboardInterrupt
    after = gc.isenabled()
    gc.enable()
    assert after == before
