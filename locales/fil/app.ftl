### Model-translated.

saves = Mga naka-save na laro
progress = Pag-unlad ko
voyage = Paglalayag
data = Data mo
unreadable = May naka-save na hindi mabasa. Nakatabi ito sa Mga naka-save na laro.
notSaved = Hindi sine-save ng browser na ito ang laro. Kopyahin ang link mula sa menu para maitabi ito.
update = May bagong bersiyon. Nakatabi ang laro mo.
reload = I-update
