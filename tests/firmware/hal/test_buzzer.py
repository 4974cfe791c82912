import pytest


@pytest.mark.parametrize("start_ms", [0, (1 << 30) - 150])
def test_a_tune_plays_in_the_background(bench, start_ms):
    sim = bench("picosystem", start_ms=start_ms)
    sim.hardware.buzzer.play(bytes([69, 2, 0, 1, 81, 3]))
    heard = []
    while sim.hardware.buzzer.playing:
        heard.append(sim.buzzer.tone and sim.buzzer.tone.hz)
        sim.run(10)
    assert heard == [440, 440, None, 880, 880, 880]
    assert sim.buzzer.tone is None


@pytest.mark.parametrize("name", ["picosystem", "esp32-devkit", "pico-2inch"])
def test_every_note_is_in_tune_and_leaves_the_backlight_alone(bench, name):
    sim = bench(name)
    for note in range(1, 128):
        sim.hardware.buzzer.play(bytes([note, 1]))
        assert sim.buzzer.tone.hz == pytest.approx(max(20, 440 * 2 ** ((note - 69) / 12)), abs=1)
    assert sim.mcu.pwm_hz[sim.mcu.chip.pwm_timer(sim.board.BACKLIGHT)] == 1000


def test_a_new_tune_replaces_the_old_and_an_empty_one_stops_it(bench):
    sim = bench("picosystem")
    sim.hardware.buzzer.play(bytes([69, 5, 70, 5]))
    sim.hardware.buzzer.play(bytes([81, 100]))
    sim.run(500)
    sim.hardware.buzzer.play(b"")
    assert [tone.hz for tone in sim.tones] == [440, 880]
    assert sim.buzzer.tone is None


def test_volume(bench):
    sim = bench("picosystem")
    for volume in range(4):
        sim.hardware.buzzer.volume = volume
        sim.hardware.buzzer.play(bytes([69, 1]))
    soft, middling, loud = (tone.duty for tone in sim.tones)
    assert soft < middling < loud == pytest.approx(0.5, abs=0.001)


def test_without_a_buzzer_nothing_plays(bench):
    sim = bench("pico-lcd-1.3")
    buzzer = sim.hardware.buzzer
    buzzer.play(bytes([69, 5]))
    sim.run(10)
    assert (buzzer.fitted, buzzer.playing, sim.tones) == (False, False, [])
