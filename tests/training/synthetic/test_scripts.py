import random

from tutor.training.synthetic.scripts import write_script


def scripts(seed, moved_share, slip_share=0.0):
    rng = random.Random(seed)
    return [
        write_script("I said apartment, not photography.", rng, moved_share, slip_share) for _ in range(60)
    ]


def stress_digits(phones):
    return "".join(phone[-1] for phone in phones if phone[-1].isdigit())


def test_the_label_is_where_the_voice_is_told_to_stress():
    for script in scripts(0, 0.5):
        for phones, place in zip(script.phones, script.stressed, strict=True):
            if place is not None:
                assert [at for at, digit in enumerate(stress_digits(phones)) if digit == "1"] == [place]


def test_stress_moves_only_when_asked():
    assert {script.stressed for script in scripts(0, 0)} == {(None, None, 1, None, 1)}
    assert {script.stressed[4] for script in scripts(0, 1)} == {0, 2, 3}


def test_a_slip_adds_one_vowel():
    assert {len(stress_digits(script.phones[2])) for script in scripts(0, 0, slip_share=1)} == {4}


def test_the_seed_decides():
    assert scripts(1, 0.5) == scripts(1, 0.5) != scripts(2, 0.5)
