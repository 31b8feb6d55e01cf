<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wits-project">
    <comment>Wits project</comment>
    <sub-class-of type="application/json"/>
    <icon name="wits"/>
    <glob pattern="*.wits"/>
  </mime-type>
  <mime-type type="application/x-wits-recording">
    <comment>Wits recording</comment>
    <sub-class-of type="application/json"/>
    <icon name="wits"/>
    <glob pattern="*.witsrun"/>
  </mime-type>
</mime-info>
