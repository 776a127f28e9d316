# A cell for each series and place, with its value written in. The colours go from light to dark.
longest_place = 0
do for [i = 1:places] { longest_place = greater(longest_place, strlen(place_name[i])) }
cell = greater(64, lesser(420.0 / places, 140))
slanted = letter * longest_place > 0.95 * cell
left = 60 + letter * longest_series + slanted * 20
below = 64 + slanted * 5 * longest_place
width = floor(greater(left + cell * places + 130, 9 * strlen(heading)))
height = floor(56 + below + greater(200, 32 * series))
eval open_picture
set margins at screen left / width, at screen 1 - 130.0 / width, \
    at screen 1.0 * below / height, at screen 1 - 56.0 / height
unset key
unset border

set xrange [0.5:places + 0.5]
set yrange [series + 0.5:0.5]
unset ylabel
set label series_title at screen 20.0 / width, graph 0.5 center rotate by 90
set xtics scale 0 ()
set ytics scale 0 ()
do for [i = 1:places] { set xtics add (place_name[i] i) }
do for [i = 1:series] { set ytics add (series_name[i] i) }
if (slanted) { set xtics rotate by 40 right offset 0, 0 }

scaled(value) = logarithmic ? log10(value) : value
bottom = logarithmic ? floor(scaled(least)) : least
top = logarithmic ? ceil(scaled(most)) : most
top = top > bottom ? top : bottom + 1
# Where a few cells stand far above the rest, the colours change faster among the low values.
share = (mean - bottom) / (top - bottom)
bend = logarithmic || share <= 0 ? 1 : lesser(greater(log(share) / log(0.45), 1), 3)
set palette defined (0 '#ffffd9', 0.25 ** bend '#c7e9b4', 0.5 ** bend '#41b6c4', \
    0.75 ** bend '#225ea8', 1 '#081d58')
set cbrange [bottom:top]
set label y_title at screen 1 - 20.0 / width, graph 0.5 center rotate by 90
set format cb '%.10g'
set colorbox user origin screen 1 - 116.0 / width, graph 0 size screen 16.0 / width, graph 1
if (logarithmic) {
    set cbtics ()
    do for [n = bottom:top] { set cbtics add (power(n) n) }
}

is_dark(value) = scaled(value) > bottom + 0.6 ** bend * (top - bottom)
caption(text, stopped) = stopped == 0 ? text : text eq '' ? 'limit' : text . ', limit'

plot for [i = 1:series] data index i - 1 using 1:(valid(2) ? i : NaN):(0.5):(0.5):(scaled($2)) \
        with boxxyerror fillcolor palette fillstyle solid border linecolor rgb 'white', \
    for [i = 1:series] data index i - 1 \
        using 1:(i):(caption(strcol(6), $5)):(valid(2) && is_dark($2) ? 0xffffff : 0) \
        with labels textcolor rgb variable font ',12'
