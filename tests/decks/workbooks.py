from io import BytesIO

from openpyxl import Workbook


def workbook(**sheets):
    """A cell is a value, or a tuple of a value and its number format."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row, cells in enumerate(rows, 1):
            for column, given in enumerate(cells, 1):
                value, pattern = given if isinstance(given, tuple) else (given, None)
                cell = sheet.cell(row, column, value)
                cell.number_format = pattern or cell.number_format
    file = BytesIO()
    book.save(file)
    return file.getvalue()
