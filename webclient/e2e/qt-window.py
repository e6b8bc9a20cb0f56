"""Shows one empty QtWebEngine page, for qt-browser.mjs to drive."""

import sys

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineProfile, QWebEngineView
from PyQt5.QtWidgets import QApplication

app = QApplication(sys.argv)
profile = QWebEngineProfile()  # Without a name, it keeps nothing on disk.
view = QWebEngineView()
view.setPage(QWebEnginePage(profile, view))
view.resize(1920, 1080)
view.load(QUrl("about:blank"))
view.show()
sys.exit(app.exec_())
