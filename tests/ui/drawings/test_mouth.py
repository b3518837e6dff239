from tutor.hearing.graph import PHONES
from tutor.ui.drawings.mouth import Mouth, has_mouth


def picture(mouth, phone):
    mouth.show_phone(phone)
    image = mouth.grab().toImage()
    return bytes(image.constBits())


def test_every_phone_has_its_own_picture_and_name(themed, qtbot):
    mouth = Mouth()
    qtbot.addWidget(mouth)
    mouth.resize(150, 150)
    assert len({picture(mouth, phone) for phone in ("", *PHONES[1:])}) == len(PHONES)
    mouth.show_phone("TH")
    assert "θ" in mouth.accessibleName()
    assert not has_mouth("")
