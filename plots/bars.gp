# A group of bars at each place, in the order of the legend. A cross stands for a run at a limit.
longest_place = 0
do for [i = 1:places] { longest_place = greater(longest_place, strlen(place_name[i])) }
entries = (longest_series > 0 ? series : 0) + any_stopped + (goal > 0)
legend = legend_width(entries, \
    greater(greater(longest_series, any_stopped * strlen(stopped_title)), strlen(goal_title)))
plot_width = lesser(greater(560, places * (series * 34.0 + 16)), 1100)
slanted = letter * longest_place > 0.95 * plot_width / places
width = floor(100 + plot_width + legend)
height = floor(greater(460, legend_height(entries)) + slanted * 5 * longest_place)
eval open_picture
set rmargin at screen 1 - legend / width
set key at screen 1 - (legend - 12) / width, graph 1 left top samplen 2.5

footing = 0.2
eval value_axis
set yrange [along(logarithmic ? -1e-6 : 0):along(1.07)]
set grid ytics linestyle 100

set xrange [0.4:places + 0.6]
set xtics scale 0 ()
do for [i = 1:places] { set xtics add (place_name[i] i) }
if (slanted) { set xtics rotate by 40 right offset 0, 0 }

bar = lesser(0.82 / series, 0.12 * places + 0.1)
set boxwidth bar absolute
beside(i) = (i - (series + 1) / 2.0) * bar
labelled = bar * plot_width / (places + 0.2) >= 25
hatching(i) = int(word('3 4 1 5 3 2 6 7', (i - 1) % 8 + 1))

plot for [i = 1:series] data index i - 1 using ($1 + beside(i)):2 title series_name[i] with boxes \
        linecolor rgb colour(i) fillstyle pattern hatching(i) border, \
    for [i = 1:series] data index i - 1 using ($1 + beside(i)):3:(0):($4 - $3) notitle \
        with vectors heads size screen 0.004, 90 fixed linecolor rgb ink, \
    for [i = 1:(labelled ? series : 0)] data index i - 1 \
        using ($1 + beside(i)):(valid(4) ? $4 : valid(2) ? $2 : along(0)):6 notitle \
        with labels offset 0, 0.6 font ',10', \
    for [i = 1:(any_stopped ? series : 0)] data index i - 1 \
        using ($1 + beside(i)):($5 > 0 ? along(0.03) : NaN) title (i == 1 ? stopped_title : '') \
        with points linecolor rgb ink linewidth 2 pointtype 2 pointsize 1.2, \
    for [i = 1:(goal > 0)] goal title goal_title with lines linecolor rgb ink dashtype 2
