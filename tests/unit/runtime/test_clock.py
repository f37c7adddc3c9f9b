from lanplay.runtime.hosting.clock import AwakeClock


def test_sleep_is_left_out_of_table_time():
    clock = AwakeClock(iter([100, 101, 101.5, 9000, 9001]).__next__)
    assert [clock() for _ in range(4)] == [1, 1.5, 1.5, 2.5]
