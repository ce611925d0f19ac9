"""NOR flash in an image file, as a block device for littlefs."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from emulator.board import Board

_BLOCK_BYTES = 4096
_BLOCKS = 512
_ERASE_US = 45_000
_READ_US = 20  # To start; then 10 bytes a microsecond.
_PROGRAM_US = 100  # To start; then 2.5 microseconds a byte.
_COUNT, _SIZE, _ERASE = 4, 5, 6
_EIO = -5
_ERASED = b"\xff" * _BLOCK_BYTES


class Flash:
    def __init__(self, path: str, board: "Board") -> None:
        self._file = open(path, "r+b")
        self._board = board

    def is_blank(self) -> bool:
        self._file.seek(0)
        return self._file.read(_BLOCK_BYTES) == _ERASED and self._file.read(_BLOCK_BYTES) == _ERASED

    def readblocks(self, block: int, buffer: bytearray, offset: int = 0) -> int:
        self._board.clock.advance(_READ_US + len(buffer) // 10)
        self._file.seek(block * _BLOCK_BYTES + offset)
        self._file.readinto(buffer)
        return 0

    def writeblocks(self, block: int, buffer: bytearray, offset: int = 0) -> int:
        address = block * _BLOCK_BYTES + offset
        self._file.seek(address)
        old = self._file.read(len(buffer))
        new = bytes(buffer)
        if old != _ERASED[: len(old)]:  # Programming can only clear bits.
            new = bytes(was & now for was, now in zip(old, new))
        return self._change(address, new, _PROGRAM_US + len(new) * 5 // 2)

    def ioctl(self, operation: int, block: int) -> int:
        if operation == _ERASE:
            self._board.meters["erases"] += 1
            return self._change(block * _BLOCK_BYTES, _ERASED, _ERASE_US)
        return _BLOCKS if operation == _COUNT else _BLOCK_BYTES if operation == _SIZE else 0

    def _change(self, address: int, data: bytes, duration_us: int) -> int:
        """Write in two halves, so that a power cut in between tears it."""
        board = self._board
        if board.conditions["flash_fails"]:
            return _EIO
        if board.conditions["log_flash"]:
            # An erase is logged as no data: a crowded heap has no block for 8 KB of digits.
            board.flash_log.append((address, "" if data is _ERASED else data.hex()))
        half, view = len(data) // 2, memoryview(data)  # A copy would crowd the firmware's heap.
        self._file.seek(address)
        self._file.write(view[:half])
        board.clock.advance(duration_us)
        self._file.write(view[half:])
        return 0
