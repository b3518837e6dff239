import io
import random
import socket
import struct
import tracemalloc

import av
import numpy as np
import pytest

from tutor.audio.files import decode_audio, encode_audio, read_audio, write_audio
from tutor.audio.recording import MAX_DURATION_S, Recording
from tutor.errors import Refusal, TutorError


def tone(rate_hz=48000, seconds=1.0):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(int(rate_hz * seconds)) / rate_hz)).astype(np.float32)


def encoded(channels, rate_hz=48000, container="wav", codec="pcm_f32le"):
    layout = {1: "mono", 2: "stereo", 6: "5.1"}[len(channels)]
    file = io.BytesIO()
    with av.open(file, "w", format=container) as out:
        stream = out.add_stream(codec, rate=rate_hz, layout=layout, options={"strict": "experimental"})
        stream.codec_context.bit_rate = 96_000
        frame = av.AudioFrame.from_ndarray(np.array(channels, np.float32), format="fltp", layout=layout)
        frame.sample_rate, frame.pts = rate_hz, 0
        out.mux(stream.encode(frame))
        out.mux(stream.encode(None))
    return file.getvalue()


def assert_is_the_tone(recording, seconds=1.0):
    assert recording.samples.dtype == np.float32
    assert recording.duration_s == pytest.approx(seconds, abs=0.08)
    assert np.abs(np.fft.rfft(recording.samples)).argmax() / recording.duration_s == pytest.approx(440, abs=2)
    assert recording.samples.std() == pytest.approx(0.5 / np.sqrt(2), rel=0.1)


def refusal_of(path):
    with pytest.raises(Refusal) as caught:
        read_audio(path)
    return caught.value


FORMATS = [
    ("wav", "pcm_s16le"),
    ("flac", "flac"),
    ("mp3", "libmp3lame"),
    ("ogg", "vorbis"),
    ("opus", "libopus"),
    ("ipod", "aac"),
    ("webm", "libopus"),
]


@pytest.mark.parametrize("name", ["sound.wav", "sound.mp3", "sound.txt", "sound.jpg", "http:王 芳%d é"])
@pytest.mark.parametrize(("container", "codec"), FORMATS)
def test_every_format_is_read_whatever_the_file_is_called(tmp_path, container, codec, name):
    path = tmp_path / name.replace(":", "：" if tmp_path.drive else ":")
    path.write_bytes(encoded([tone(), tone()], 48000, container, codec))
    assert_is_the_tone(read_audio(path))


@pytest.mark.parametrize("rate_hz", [8000, 44100, 192000])
@pytest.mark.parametrize("codec", ["pcm_u8", "pcm_s16le", "pcm_s24le", "pcm_s32le", "pcm_f64le", "pcm_mulaw"])
def test_any_rate_and_depth(rate_hz, codec):
    recording = decode_audio(encoded([tone(rate_hz)], rate_hz, codec=codec))
    assert recording.rate_hz == rate_hz
    assert_is_the_tone(recording)


@pytest.mark.parametrize("gains", [(1, 0), (0, 1), (1, -1), (1, 1), (0, 0, 0, 1, 0, 0)])
def test_speech_keeps_its_level_on_whichever_channels_it_is(gains):
    recording = decode_audio(encoded([tone() * gain for gain in gains]))
    np.testing.assert_allclose(recording.samples, tone(), atol=1e-5)


def test_an_offset_on_the_empty_channel_is_not_taken_for_speech():
    assert_is_the_tone(decode_audio(encoded([np.full(48000, 0.9), tone()])))


def test_samples_that_are_not_numbers_become_silence():
    samples = tone()
    samples[[5, 50, 500, 5000]] = [np.nan, np.inf, -np.inf, 1e30]
    recording = decode_audio(encoded([samples, samples]))
    assert_is_the_tone(recording)
    assert not recording.samples[[5, 50, 500, 5000]].any()


def test_floats_past_full_scale_are_turned_down_not_clipped():
    np.testing.assert_allclose(decode_audio(encoded([tone() * 30000])).samples, tone() * 2, atol=1e-3)


@pytest.mark.parametrize(("container", "codec"), [FORMATS[0], FORMATS[1], FORMATS[2], FORMATS[6]])
def test_a_truncated_file_gives_what_is_there(container, codec):
    data = encoded([tone(seconds=4)], 48000, container, codec)
    assert 1 < decode_audio(data[: len(data) // 2 + 1]).duration_s < 2.5


def test_no_sample_is_lost_where_a_file_changes_its_rate():
    parts = [encoded([tone(rate_hz)], rate_hz, "adts", "aac") for rate_hz in (48000, 8000)]
    apart_s = sum(decode_audio(part).duration_s for part in parts)
    assert decode_audio(b"".join(parts)).duration_s == pytest.approx(apart_s, abs=0.0005)


def test_joined_files_of_different_rates_keep_their_pitch():
    parts = [encoded([tone(rate_hz)], rate_hz, "mp3", "libmp3lame") for rate_hz in (44100, 32000)]
    recording = decode_audio(b"".join(parts))
    assert recording.duration_s == pytest.approx(2, abs=0.15)


@pytest.mark.parametrize("data", [b"", b"RIFF", b"Dear teacher,\n" * 500, encoded([tone()])[:44]])
def test_what_is_not_audio_is_unreadable(tmp_path, data):
    (tmp_path / "a.wav").write_bytes(data)
    assert refusal_of(tmp_path / "a.wav").status == "unreadable"


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    assert "gone.wav" in str(refusal_of(tmp_path / "gone.wav"))
    assert refusal_of(tmp_path).status == "unreadable"


@pytest.mark.parametrize(("container", "codec"), FORMATS)
def test_damage_anywhere_gives_sound_or_a_refusal(container, codec):
    rng = random.Random(1)
    data = encoded([tone(seconds=0.2)] * 2, 48000, container, codec)
    for _ in range(25):
        damaged = bytearray(data)
        for _ in range(6):
            damaged[int(rng.random() ** 4 * len(data))] = rng.randrange(256)
        try:
            assert np.abs(decode_audio(bytes(damaged)).samples).max() <= 1
        except Refusal as refusal:
            assert refusal.status == "unreadable"


def test_three_hours_are_refused_in_little_memory(tmp_path):
    size = 3 * 3600 * 8000 * 2
    header = struct.pack("<4sI8s", b"RIFF", size + 36, b"WAVEfmt ")
    header += struct.pack("<IHHIIHH4sI", 16, 1, 1, 8000, 16000, 2, 16, b"data", size)
    with (tmp_path / "long.wav").open("wb") as file:
        file.write(header)
        file.truncate(44 + size)
    tracemalloc.start()
    refusal = refusal_of(tmp_path / "long.wav")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert refusal.status == "too_long"
    assert f"{MAX_DURATION_S / 60:.0f} minutes" in str(refusal)
    assert peak < 10e6
    # The same header on a file that was cut short is no reason to refuse it.
    assert decode_audio(header + bytes(16000)).duration_s == 1


def test_a_playlist_is_refused_and_nothing_it_names_is_opened(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_audio(tmp_path / "private.wav", Recording(tone(), 48000))
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a.mp3"
        playlists = {
            "a.m3u8": f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{url}\n#EXT-X-ENDLIST\n",
            "b.wav": "ffconcat version 1.0\nfile private.wav\n",
        }
        for name, text in playlists.items():
            (tmp_path / name).write_text(text)
            assert refusal_of(tmp_path / name).status == "unreadable"
        assert refusal_of(type(tmp_path)(url)).status == "unreadable"
        with pytest.raises(BlockingIOError):
            server.accept()


@pytest.mark.parametrize(("name", "magic"), [("a.wav", b"RIFF"), ("a.FLAC", b"fLaC")])
def test_written_files_come_back_sample_for_sample(tmp_path, name, magic):
    samples = np.random.default_rng(0).integers(-32768, 32768, 12345).astype(np.float32) / 32768
    write_audio(tmp_path / name, Recording(samples, 22050))
    assert (tmp_path / name).read_bytes()[:4] == magic
    again = read_audio(tmp_path / name)
    assert again.rate_hz == 22050
    np.testing.assert_array_equal(again.samples, samples)
    assert encode_audio(again, name[2:].lower()) == (tmp_path / name).read_bytes()


def test_a_place_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(TutorError, match="missing"):
        write_audio(tmp_path / "missing" / "a.wav", Recording(tone(), 48000))


@pytest.mark.parametrize(
    ("container", "codec"),
    [
        ("asf", "wmav2"),
        ("au", "pcm_s16be"),
        ("ac3", "ac3"),
        ("wv", "wavpack"),
        ("mpegts", "mp2"),
        ("avi", "mp2"),
    ],
)
def test_rarer_formats_are_read(container, codec):
    assert_is_the_tone(decode_audio(encoded([tone(seconds=2)], 48000, container, codec)), 2)


def test_a_phone_s_amr_is_read():
    frame = b"\x3c" + bytes(range(31))  # 20 ms at 12.2 kbit/s
    assert decode_audio(b"#!AMR\n" + frame * 50).duration_s == 1


@pytest.mark.parametrize(("container", "codec"), FORMATS)
def test_id3_tags_before_any_format_are_passed_over(container, codec):
    tag = b"ID3\3\0\0\0\0\2\1" + bytes(257)
    assert_is_the_tone(decode_audio(tag * 2 + encoded([tone()] * 2, 48000, container, codec)))


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("other_gain", [0, 1.8])
def test_the_track_with_speech_is_read_rather_than_silence_or_a_louder_hum(order, other_gain):
    bursts = tone() * (np.arange(48000) // 8000 % 2).astype(np.float32)
    file = io.BytesIO()
    with av.open(file, "w", format="matroska") as out:
        streams = [out.add_stream("pcm_f32le", rate=48000, layout="mono") for _ in order]
        for place, samples in zip(order, [bursts, tone() * other_gain], strict=True):
            frame = av.AudioFrame.from_ndarray(samples[np.newaxis], format="flt", layout="mono")
            frame.sample_rate, frame.pts = 48000, 0
            out.mux(streams[place].encode(frame))
    np.testing.assert_array_equal(decode_audio(file.getvalue()).samples, bursts)


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (b"\2#!SILK_V3" + bytes(99), "SILK"),
        (b"MThd\0\0\0\6" + bytes(99), "MIDI"),
        (b"1\n00:00:01,000 --> 00:00:02,000\nHello\n", "SubRip"),
        (encoded([tone()]).replace(b"\3\0\1\0", b"\x99\x99\1\0", 1), "WAV /"),
    ],
)
def test_a_file_with_no_readable_sound_is_named_by_its_format(data, name):
    with pytest.raises(Refusal, match=name):
        decode_audio(data)
