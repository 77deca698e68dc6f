"""Writing files, so that a failed run leaves nothing half-written and nobody's work is lost."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias
from zlib import crc32

from teach_apriori.errors import InputError
from teach_apriori.locale import _

Content: TypeAlias = str | bytes

_PAGE_MARK = b'<meta name="generator" content="teach-apriori">'
_PAGES = ".html", ".htm"
_SEAL = b"\n<!-- checksum "
_PDF_MARK = b"/Keywords(teach-apriori)/Creator(Typst"


def write_file(path: Path, content: Content, *, force: bool = False) -> None:
    write_files({path: content}, force=force)


def write_files(files: Mapping[Path, Content], *, force: bool = False) -> None:
    """Write all of the files, or none. Their folders must exist."""
    for path in files:
        check_file(path, force=force)
    _write(files)


def write_folder(
    folder: Path, files: Mapping[str, Content], *, force: bool = False, stale: Iterable[str] = ()
) -> None:
    """Write all of the files, named from `folder`, or none, and make the folders that they need.

    Whatever else the folder holds is kept, except the `stale` files of an earlier run.
    """
    check_folder(folder)
    changes = {_inside(folder, name): files.get(name) for name in (*stale, *files)}
    for path in changes:
        with _explained(path):
            _check_replaceable(path, force)
    _write(changes)


def check_file(path: Path, *, force: bool = False) -> None:
    """Refuse now, before any slow work, a file that could not be written later."""
    with _explained(path):
        _check_home(path)
        _check_replaceable(path, force)


def check_folder(folder: Path) -> None:
    """Refuse now, before any slow work, a folder that could not be written later."""
    with _explained(folder):
        if not folder.exists():
            _check_home(folder)
        elif not folder.is_dir():
            raise InputError(_("%(path)s is a file. Give the name of a folder.", path=folder))
        elif not os.access(folder, os.W_OK):
            raise PermissionError


def _check_home(path: Path) -> None:
    if not path.parent.is_dir():
        raise InputError(
            _(
                "There is no folder %(folder)s. Make it first, or choose another.",
                folder=path.parent,
            )
        )
    if not os.access(path.parent, os.W_OK):
        raise PermissionError


def _check_replaceable(path: Path, force: bool) -> None:
    if not path.exists():
        return
    if path.is_dir():
        raise InputError(_("%(path)s is a folder. Give the name of a file.", path=path))
    if not path.is_file():
        raise InputError(_("%(path)s is not an ordinary file. Choose another name.", path=path))
    if not os.access(path, os.W_OK):
        raise PermissionError
    if not force and (not _generated(path) or _in_a_set(path.resolve())):
        raise InputError(
            _("%(path)s already exists. Choose another name, or add --force.", path=path)
        )


def _generated(path: Path) -> bool:
    """Whether this is one of our own pages or PDFs, unedited, which can be made again."""
    match path.suffix.lower():
        case suffix if suffix in _PAGES:
            page = path.read_bytes()
            return _PAGE_MARK in page and page == _sealed(page.rpartition(_SEAL)[0])
        case ".pdf":
            # A viewer that saves somebody's notes adds a second ending, or signs as the producer.
            pdf = path.read_bytes()
            return _PDF_MARK in pdf and pdf.count(b"%%EOF") == 1 and b"/Producer" not in pdf
    return False


def _sealed(page: bytes) -> bytes:
    """A page that ends in its own checksum, so that an edit to it can be noticed."""
    return page + _SEAL + b"%d -->\n" % crc32(page)


def _as_written(path: Path, content: Content) -> bytes:
    data = content.encode() if isinstance(content, str) else content
    return _sealed(data) if path.suffix.lower() in _PAGES and _PAGE_MARK in data else data


def _in_a_set(path: Path) -> bool:
    """Whether an exercise set lists this file, which only the whole set can make again."""
    from teach_apriori.teaching.exercises.manifest import files_of_set

    homes = path.parents[:2]
    return any(path.relative_to(home).as_posix() in files_of_set(home) for home in homes)


def _inside(folder: Path, name: str) -> Path:
    if Path(name).anchor or ".." in Path(name).parts:
        raise InputError(_("“%(name)s” would lie outside %(folder)s.", name=name, folder=folder))
    return folder / name


def _write(changes: Mapping[Path, Content | None]) -> None:
    """Draft every file beside its place, then swap them all in. None removes a file."""
    with ExitStack() as undo:
        with ExitStack() as drafting:
            desks: dict[Path, Path] = {}
            swaps = []
            for number, (path, content) in enumerate(changes.items()):
                with _explained(path):
                    target = path.resolve()
                    if content is None and not target.exists():
                        continue
                    if target.parent not in desks:
                        _make_folder(target.parent, undo)
                        desk = TemporaryDirectory(prefix=".writing-", dir=target.parent)
                        desks[target.parent] = Path(drafting.enter_context(desk))
                    draft = desks[target.parent] / str(number)
                    if content is not None:
                        draft.write_bytes(_as_written(path, content))
                    swaps.append((draft, target))
            _swap(swaps)
        undo.pop_all()


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.exists():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)


def _swap(swaps: Iterable[tuple[Path, Path]]) -> None:
    """Move each old file aside and its draft in. If one move fails, all are moved back."""
    with ExitStack() as undo:
        for draft, target in swaps:
            for source, place in (target, draft.with_suffix(".old")), (draft, target):
                with _explained(target):
                    if source.exists():
                        source.replace(place)
                        undo.callback(place.replace, source)
        undo.pop_all()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except PermissionError:
        raise InputError(
            _(
                "You have no permission to write %(path)s. "
                "Choose another place, or close the program that has it open.",
                path=path,
            )
        ) from None
    except OSError as error:
        raise InputError(
            _("%(path)s could not be written: %(reason)s.", path=path, reason=error.strerror)
        ) from None
