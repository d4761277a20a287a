import pytest

from checks.store.addresses import may_connect


@pytest.mark.parametrize("address", ["93.184.215.14", "2606:2800::1", "::ffff:93.184.215.14", "64:ff9b::5db8:d70e"])
def test_public_addresses_need_no_permission(address):
    assert may_connect(address)


@pytest.mark.parametrize(
    "address",
    """127.0.0.1 127.8.9.10 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 192.0.0.100 198.18.0.1
    224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff0e::1 ::ffff:127.0.0.1 ::10.0.0.1
    64:ff9b::a00:1 64:ff9b:1::1 2002:a00:1:: 2001::1 2001:db8::1 localhost 2130706433 0177.0.0.1""".split(),
)
def test_all_else_is_refused(address):
    assert not may_connect(address)


@pytest.mark.parametrize(
    ("address", "entry", "allowed"),
    [
        ("10.1.2.3", "10.1.2.3", True),
        ("10.1.2.3", "10.0.0.0/8", True),
        ("10.1.2.3", " 10.1.2.9/24 ", True),
        ("::ffff:10.1.2.3", "10.0.0.0/8", True),
        ("fd00::1", "fd00::/8", True),
        ("10.1.2.4", "10.1.2.3", False),
        ("::1", "127.0.0.1", False),
        ("127.0.0.1", "localhost", False),
        ("127.0.0.1", "", False),
    ],
)
def test_the_person_allows_exactly_what_they_name(address, entry, allowed):
    assert may_connect(address, [entry]) is allowed
