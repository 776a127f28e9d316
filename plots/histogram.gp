# A panel for each series, all on the same axes.
across = series <= 3 ? series : series == 4 ? 2 : series % 4 == 0 || series > 9 ? 4 : 3
down = (series - 1) / across + 1
width = floor(across == 1 ? 760 : across * greater(340, letter * longest_series + 80))
height = down == 1 ? 420 : 50 + 240 * down
eval open_picture
unset key

left = x_least - bin_width / 2
right = x_most + bin_width / 2
set xrange [left - bin_width / 2:right + bin_width / 2]
set xtics greater(round_step((right - left) / (across == 1 ? 10 : 5)), bin_width)
set format x '%.10g'
step = greater(round_step(most / 5), 1)
set yrange [0:step * ceil(most / step)]
set ytics step
set grid ytics linestyle 100
set boxwidth bin_width absolute

set multiplot layout down, across title heading font ',16'
do for [i = 1:series] {
    set title series_name[i] font ',13' offset 0, -0.5
    plot data index i - 1 using 1:2 with boxes linecolor rgb colour(1) \
        fillstyle solid 0.6 border
}
unset multiplot
