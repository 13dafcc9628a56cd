#!/usr/bin/env python3
"""Remakes one workbook as LibreOffice saves it in each format, and one table in each layout that pandas writes.

Run it with a Python that has openpyxl and pandas, and with soffice on the PATH.
"""

import datetime
import json
import subprocess
import tempfile
from pathlib import Path

import openpyxl
import pandas

HERE = Path(__file__).parent


def save_workbooks() -> None:
    book = openpyxl.Workbook()
    book.active.title = "Notes"
    book.active["A1"] = "Read the other sheet"
    sheet = book.create_sheet("Orders")
    sheet.append(["Orders in March"])
    sheet.merge_cells("A1:G1")
    sheet.append(["label", "text", "day", "wait", "postcode", "share", "card"])
    day, wait = datetime.date(2024, 3, 1), datetime.timedelta(hours=30)
    sheet.append(["fruit", "red apple", day, wait, 7, 0.25, 123456789012345000])
    sheet.append([None, '="ripe "&"pear"', datetime.datetime(2024, 3, 2, 12, 30), None, None, None, "=1/4"])
    sheet.append(["drink", "café\nau  lait", None, None, None, None, -3, None, "ask again"])
    sheet.append(["=NA()", "not looked up"])
    sheet.append(["#N/A", "typed"])
    sheet["A7"].data_type = "s"
    sheet.append(["drink", "tea " * 2500 + "绿茶"])  # An .xls file cuts it into records.
    sheet.merge_cells("A3:A4")
    for cell, code in {"D3": "[h]:mm:ss", "E3": "00000", "F3": "0%", "G3": "0"}.items():
        sheet[cell].number_format = code
    hidden = book.create_sheet("Hidden")
    hidden.sheet_state = "hidden"
    for row in range(400):
        hidden.append([f"a long row of the hidden sheet, number {row}"])
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder) / "orders.xlsx"
        book.save(source)
        for ending in ("xlsx", "xls", "ods"):
            subprocess.run(["soffice", "--headless", "--convert-to", ending, "--outdir", HERE, source], check=True)


def save_layouts() -> None:
    plain = pandas.DataFrame(
        {"said": ["red apple", "it's tea", "ripe pear", "hot milk"], "kind": ["fruit", "drink", "fruit", "drink"]}
    )
    frames = {
        "plain": plain,
        "named rows": plain.set_axis(["w", "x", "y", "z"]),
        "dated rows": plain.set_axis(pandas.date_range("2024-03-01", periods=4)),
        "two-level rows": plain.set_axis(pandas.MultiIndex.from_arrays([[1, 2, 3, 4], list("wxyz")])),
        "unnamed columns": plain.set_axis([0, 1], axis=1),
    }
    layouts = {}
    for name, frame in frames.items():
        for orient in ("split", "records", "index", "columns", "values", "table"):
            layouts[f"{name}, {orient}"] = frame.to_json(orient=orient, date_format="iso")
        layouts[f"{name}, lines"] = frame.to_json(orient="records", lines=True, date_format="iso")
        layouts[f"{name}, CSV"] = frame.to_csv()
        layouts[f"{name}, HTML"] = frame.to_html()
    layouts["dummies"] = pandas.get_dummies(plain, columns=["kind"], prefix="label").to_csv(index=False)
    (HERE / "pandas.json").write_text(json.dumps(layouts, indent=0) + "\n")


if __name__ == "__main__":
    save_workbooks()
    save_layouts()
