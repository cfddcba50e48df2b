#!/usr/bin/env python3
"""Writes a seed with the instructions that javac no longer uses: subroutines.py FOLDER"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools"))
from class_writer import STATIC, ClassWriter

CODE = [
    "1a bc0a 4d",  # iload_0, newarray int, astore_2
    "a8 0014",  # jsr A, with an array in local 2
    "2c be 3d",  # aload_2, arraylength, istore_2
    "a8 000e",  # jsr A, with an int in it
    "2b 1c 5f 57 09 5d",  # aload_1, iload_2, swap, pop, lconst_0, dup2_x1
    "58 57 58 2b b0",  # pop2, pop, pop2, aload_1, areturn
    "4e 113fff 3b",  # A: astore_3, sipush 16383, istore_0
    "a8 0005 a903",  # jsr B, ret 3
    "3a04 04 bc08 4c",  # B: astore 4, iconst_1, newarray byte, astore_1
    "8400c0 1a 9dfff8",  # iinc 0 -64, iload_0, ifgt back to iconst_1
    "a904",  # ret 4
]

seed = ClassWriter("Subroutines", version=49)
seed.method("run", "(ILjava/lang/Object;)Ljava/lang/Object;", bytes.fromhex("".join(CODE)), STATIC).save(sys.argv[1])
