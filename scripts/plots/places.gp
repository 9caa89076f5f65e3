# Boxes, in pixels. Rows: own|call|rest rank series left right top bottom.
@pixels

# Each place is paler than the one before it.
paler(rgb, rank) = rgb + 0x1000000 * int(255 * (1 - 0.7 ** (rank - 1)))
paint(kind, rank, series) = kind eq "own" ? paler(colour(series), rank) : kind eq "call" ? paler(0x6b7480, (rank + 2) / 3.0) : 0xd06b7480

plot data using 4:6:4:5:6:7:(paint(strcol(1), $2, $3)) with boxxyerror fillcolor rgb variable
