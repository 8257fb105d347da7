<?xml version="1.0" encoding="UTF-8"?>
<!-- No key bindings, decorations or animations to come between the tests and the game. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <theme><animateIconify>no</animateIconify></theme>
  <keyboard/>
  <mouse/>
  <applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>
