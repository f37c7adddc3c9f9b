"""A typed address is dialled as it reads, or refused."""

import pytest

from lanplay.net.network import NetworkError, read_endpoint


@pytest.mark.parametrize(
    "typed",
    ["10.77.0.012", "010.077.000.012:47474", "10.77.0.12.", "１０。７７。０。０１２", "١٠.٧٧.٠.١٢"],
)
def test_an_address_is_four_decimal_numbers(typed):
    assert read_endpoint(typed) == ("10.77.0.12", 47474)


@pytest.mark.parametrize(
    "typed", ["10.77.12", "172818444", "10.77.0.0xc", "0xa.77.0.12", "10.77.0.256", "10..0.12"]
)
def test_numbers_that_the_system_would_read_otherwise_are_refused(typed):
    with pytest.raises(NetworkError, match="four numbers, none above 255"):
        read_endpoint(typed)
