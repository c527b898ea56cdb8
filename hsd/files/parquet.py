"""Parquet files, whose columns keep their types from input to output."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from hsd.errors import HsdError
from hsd.files import sheets
from hsd.files.cells import cells_as_text

BATCH_ROWS = 256
# pandas cannot work with the "view" types, which Polars writes.
PLAIN_TYPES = {pa.string_view(): pa.large_string(), pa.binary_view(): pa.large_binary()}


class ParquetSheet(sheets.Sheet):
    def __init__(self, path: Path) -> None:
        try:
            self.file = pq.ParquetFile(path, buffer_size=2**20, pre_buffer=False)
        except pa.ArrowException as error:
            raise HsdError(f"it is damaged, or is not a Parquet file: {error}") from None
        self.header, self.size = self.file.schema_arrow.names, self.file.metadata.num_rows

    def head(self) -> pd.DataFrame:
        return next(self.chunks())

    def chunks(self) -> Iterator[pd.DataFrame]:
        batches: list[pa.RecordBatch] = []
        start, rows, weight = 1, 0, 0
        for batch in self._batches():
            if rows >= sheets.CHUNK_ROWS or weight > sheets.CHUNK_BYTES:
                yield self._joined(batches, start)
                batches, start, rows, weight = [], start + rows, 0, 0
            batches.append(batch)
            rows, weight = rows + len(batch), weight + batch.get_total_buffer_size()
        yield self._joined(batches, start)

    def _batches(self) -> Iterator[pa.RecordBatch]:
        try:
            yield from self.file.iter_batches(BATCH_ROWS)
        except pa.ArrowException as error:
            raise HsdError(f"The Parquet file is damaged: {error}") from None

    def _joined(self, batches: list[pa.RecordBatch], start: int) -> pd.DataFrame:
        table = pa.Table.from_batches(batches, self.file.schema_arrow)
        fields = [
            field.with_type(PLAIN_TYPES.get(field.type, field.type)) for field in table.schema
        ]
        frame = table.cast(pa.schema(fields)).to_pandas(types_mapper=pd.ArrowDtype)
        return frame.set_axis(range(start, start + len(frame)))


def write_parquet(path: Path, chunks: Iterable[pd.DataFrame]) -> None:
    """Typed columns keep their type. A spreadsheet's, which may mix types, become text."""
    tables = map(_arrow, chunks)
    first = next(tables)
    with path.open("wb") as file, pq.ParquetWriter(file, first.schema) as writer:
        writer.write_table(first)
        for table in tables:
            writer.write_table(table)


def _arrow(chunk: pd.DataFrame) -> pa.Table:
    columns = [
        pa.array(cells_as_text(cells), pa.string()) if cells.dtype == object else pa.array(cells)
        for _, cells in chunk.items()
    ]
    return pa.table(columns, names=list(chunk.columns))
