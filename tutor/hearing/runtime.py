"""Loading ONNX models."""

import onnxruntime

# The variable that `tutor` sets on import does not reach Windows' own telemetry, nor a program that had
# imported onnxruntime before it.
onnxruntime.disable_telemetry_events()


def load_session(model: bytes) -> onnxruntime.InferenceSession:
    """From bytes, because a path with accents or Chinese in it fails on some Windows systems."""
    # One thread: the clips are short, the window needs the other core, and `batch` runs processes.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    options.enable_cpu_mem_arena = False  # it would hold on to the longest recording's memory
    options.enable_mem_pattern = False  # it would keep a plan for every length of recording
    # On recent Apple chips this library keeps a buffer for every length of recording. Others ignore it.
    options.add_session_config_entry("mlas.disable_kleidiai", "1")
    session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    # The session keeps the bytes only to start again on another provider, and there is no other.
    session.disable_fallback()
    session._model_bytes = None
    return session
